/**
 * Runs before a page's own scripts, and adds all time spent on templates to `templateTime`.
 * With `isBaseline` in session storage, the same templates are compiled in the browser, as other systems do.
 */
export function clockTemplates(sources) {
  let depth = 0;
  globalThis.templateTime = 0;
  const timed = (job) => {
    const start = depth++ ? 0 : performance.now();
    const result = job();
    if (!--depth) globalThis.templateTime += performance.now() - start;
    return result;
  };

  function set(value) {
    Object.defineProperty(globalThis, "Handlebars", { value, writable: true });
    const { template, registerPartial } = value;
    const isBaseline = sessionStorage.isBaseline === "true";
    value.template = (spec) => {
      if (depth) return template(spec);
      const wrapper = (...args) => timed(() => wrapper.run(...args));
      return Object.assign(wrapper, { run: isBaseline ? undefined : timed(() => template(spec)) });
    };
    value.registerPartial = (id, wrapper) => {
      const name = id.replace("exalted-hacks/", "");
      wrapper.run ??= value.compile(sources[name], { preventIndent: true });
      for (const key of [id, name]) registerPartial.call(value, key, wrapper);
    };
  }

  if (sessionStorage.isBaseline) Object.defineProperty(globalThis, "Handlebars", { set, configurable: true });
}
