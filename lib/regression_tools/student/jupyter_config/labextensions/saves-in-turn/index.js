// JupyterLab lets Ctrl+S overlap an autosave. The second save then finds the first one's file on
// disk and shows "File Changed", as if another program had written it. So saves take turns here.
{
  const takeTurns = (_, context) => {
    const save = context.save.bind(context);
    let running = null;
    context.save = async () => {
      while (running) {
        await running;
        if (!context.model.dirty) return;
      }
      return (running = save().finally(() => (running = null)));
    };
  };

  const plugin = {
    id: "saves-in-turn:plugin",
    autoStart: true,
    activate: (app) => app.docRegistry.addWidgetExtension("Notebook", { createNew: takeTurns }),
  };

  // What JupyterLab asks of a prebuilt extension. Importing nothing, this one needs no build.
  (window._JUPYTERLAB ??= {})["saves-in-turn"] = { init() {}, get: () => () => plugin };
}
