/** Checks that every action, amendment and field that a control names exists for the view that draws it. */
import type { SubTypes } from "../build/models.ts";
import type { Project } from "../build/project.ts";
import { Code, type Declaration, type ViewType } from "./code.ts";
import { isFieldOf } from "./field-paths.ts";
import { templateReader, type Control, type Reading } from "./reading.ts";
import { UNKNOWN } from "./values.ts";

/** The declarations whose handlers a view gets from the frame that shows it. */
export const FRAMES: Record<ViewType, string[]> = {
  View: ["commonActions", "sheetHost"],
  CardKind: ["commonActions", "cardActions", "amendmentOf"],
  FaceView: ["commonActions", "trayActions", "holdingActions"],
};

/** What controls are checked against, and how a message names each part. */
interface Setting {
  actions: Set<string>;
  amendments: Set<string>;
  models: SubTypeEntry[];
  owner: string;
}

type SubTypeEntry = ReturnType<typeof listSubTypes>[number];

const listSubTypes = (subTypes: SubTypes) =>
  [...subTypes].flatMap(([document, types]) =>
    [...types].map(([type, { model, shape }]) => ({ document, type, className: model.name, shape })),
  );

const namesOf = (declarations: Declaration[], kind: "action" | "amendment") =>
  new Set(declarations.flatMap(({ supplies }) => supplies[kind]));

const isView = (declaration: Declaration) => Boolean(declaration.view);

class ViewCheck {
  readonly #code: Code;
  readonly #read: (name: string) => Reading;
  readonly #readings = new Map<string, Reading>();
  readonly #reported = new Set<string>();
  readonly #anywhere: Setting;

  constructor(
    readonly project: Project,
    subTypes: SubTypes,
  ) {
    this.#code = new Code(project);
    this.#read = templateReader(project);
    this.#anywhere = {
      actions: namesOf(this.#code.declarations, "action"),
      amendments: namesOf(this.#code.declarations, "amendment"),
      models: listSubTypes(subTypes).filter(({ document }) => document !== "ChatMessage"),
      owner: "any view",
    };
  }

  run(): void {
    const unplaced = new Set(this.#code.declarations);
    for (const view of this.#code.declarations.filter(isView)) {
      const parts = this.#code.reach([view], isView);
      this.#check(parts, this.#settingOf(view, parts));
      for (const part of parts) unplaced.delete(part);
    }
    this.#check([...unplaced], this.#anywhere);
    for (const { strayArguments } of this.#readings.values())
      for (const { name, partial, at } of strayArguments)
        this.project.reporter(at)(`the partial ${partial} reads no ${name}`);
  }

  #settingOf(view: Declaration, parts: Declaration[]): Setting {
    const { type = "View", subject = [] } = view.view ?? {};
    const frames = this.#code.declarations.filter(({ name }) => FRAMES[type].includes(name));
    const suppliers = [...parts, ...this.#code.reach(frames, isView)];
    return {
      actions: namesOf(suppliers, "action"),
      // A window may amend any card.
      amendments: type === "CardKind" ? namesOf(suppliers, "amendment") : this.#anywhere.amendments,
      models: this.#modelsOf(view.file, subject),
      owner: `the view in ${view.file}`,
    };
  }

  /** The models whose classes a view's type names, through any aliases. With none, it may edit any. */
  #modelsOf(file: string, subject: string[]): SubTypeEntry[] {
    const starts = subject.flatMap((name) => this.#code.find(file, name) ?? []);
    const named = this.#code.reach(starts, (_used, user) => user.sort !== "alias");
    const classes = named.filter(({ sort }) => sort === "class").map(({ name }) => name);
    const models = this.#anywhere.models.filter(({ className }) => classes.includes(className));
    return models.length ? models : this.#anywhere.models;
  }

  #controlsOf(declaration: Declaration): Control[] {
    const drawn = this.#code.templatesOf(declaration).flatMap((name) => {
      const reading = this.#readings.get(name) ?? this.#read(name);
      this.#readings.set(name, reading);
      return reading.controls;
    });
    return [...declaration.controls, ...drawn];
  }

  #check(declarations: Declaration[], setting: Setting): void {
    for (const control of declarations.flatMap((declaration) => this.#controlsOf(declaration))) {
      const fault = this.#faultOf(control, control.isOptional ? this.#anywhere : setting);
      // Many views draw a shared template, and one message for each control is enough.
      const key = `${control.at.split(" > ").at(-1)} ${control.name}`;
      if (!fault || this.#reported.has(key)) continue;
      this.#reported.add(key);
      this.project.reporter(control.at)(fault);
    }
  }

  #faultOf({ kind, name, mayBeOnItem }: Control, setting: Setting): string | undefined {
    if (kind !== "field") {
      if (name.includes(UNKNOWN) || setting[`${kind}s`].has(name)) return undefined;
      return `the ${kind} "${name}" is not supplied by ${setting.owner}`;
    }
    const items = mayBeOnItem ? this.#anywhere.models.filter(({ document }) => document === "Item") : [];
    if ([...setting.models, ...items].some(({ shape }) => isFieldOf(shape, name))) return undefined;
    const isAny = setting.models === this.#anywhere.models;
    const types = isAny ? "any actor or item" : setting.models.map(({ type }) => type).join(" or ");
    return `the field ${name} is not in the schema of ${types}`;
  }
}

export const checkViews = (project: Project, subTypes: SubTypes): void =>
  new ViewCheck(project, subTypes).run();
