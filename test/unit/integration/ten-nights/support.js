export const ledgerBalance = (tab, uuid) =>
  tab.module("common/ledger/rules/ledger.ts").balanceOf(tab.read(uuid, "system.ledger"));
