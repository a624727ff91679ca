// JupyterLab takes whatever lies between two dollar signs for mathematics. This follows markup.py,
// so that a student sees what their marker will: "from $5 to $8" is money.
{
  const PARTS = new RegExp(
    [
      /```[^]*?```|`[^`\n]*`|\\./,
      /\$\$[^$]+\$\$/,
      /(?<!\d)\$(?![\s$])(?:[^$\\]|\\.){1,500}?(?<![\s(/-])\$(?!\d)/,
      /(?<money>(?<=\d ?)\$|\$(?= ?[\d.]))/,
    ]
      .map((part) => part.source)
      .join("|"),
    "g",
  );
  // MathJax does not look for the end of a formula across a tag.
  const asTyped = (source) => source.replace(PARTS, (part, money) => (money ? "<span>&#36;</span>" : part));

  const createNew = (panel) => {
    const registry = panel.content.rendermime;
    const factory = registry.getFactory("text/markdown");
    const createRenderer = (options) => {
      const renderer = factory.createRenderer(options);
      const render = renderer.render.bind(renderer);
      renderer.render = (model) =>
        render({
          trusted: model.trusted,
          metadata: model.metadata,
          data: { "text/markdown": asTyped(String(model.data["text/markdown"])) },
        });
      return renderer;
    };
    registry.addFactory({ ...factory, createRenderer });
  };

  const plugin = {
    id: "money:plugin",
    autoStart: true,
    activate: (app) => app.docRegistry.addWidgetExtension("Notebook", { createNew }),
  };

  (window._JUPYTERLAB ??= {})["money"] = { init() {}, get: () => () => plugin };
}
