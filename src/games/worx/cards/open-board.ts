export async function openBoardAction(): Promise<void> {
  await (await import("../combat/board.ts")).openBoard();
}
