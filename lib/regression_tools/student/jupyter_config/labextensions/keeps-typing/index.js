// JupyterLab answers a notebook that has changed on disk with a dialog, which an autosave can raise
// in mid-sentence, so that the next space presses a button. Here there is a notice instead, which
// takes no keys, and whatever cannot be saved in the notebook goes to earlier-saves.
{
  const FOLDER = "earlier-saves";
  const text = (notebook) => JSON.stringify(notebook.cells.map((cell) => [cell.source].flat().join("")));

  // As saves.py names its copies.
  const now = () => {
    const [, month, day, , time] = new Date().toString().split(" ");
    return `${month} ${day} ${time.replaceAll(":", ".")}`;
  };

  // A strip above the cells, which stays in view. `buttons` maps each label to its action.
  const notice = (panel, words, buttons = {}) => {
    const strip = panel.contentHeader;
    strip.node.replaceChildren();
    strip.node.style.minHeight = words ? "84px" : "0";
    if (words) {
      const box = Object.assign(document.createElement("div"), { role: "alert", className: "regress-notice" });
      box.style.cssText =
        "position: absolute; inset: 0; overflow: auto; padding: 6px 12px; background: #fff3cd; color: #222;" +
        "border-bottom: 2px solid #e69f00; font: 14px/1.35 var(--jp-ui-font-family)";
      box.append(Object.assign(document.createElement("div"), { textContent: words }));
      for (const [label, onclick] of Object.entries(buttons)) {
        const button = Object.assign(document.createElement("button"), { textContent: label, onclick });
        button.style.margin = "4px 8px 0 0";
        box.append(button);
      }
      strip.node.append(box);
    }
    panel.fit();
  };

  const markAsCopy = (panel) => {
    const lock = () => {
      for (const cell of panel.content.widgets) {
        cell.syncEditable = false; // or a cell that is copied from here would stay locked
        cell.readOnly = true;
      }
    };
    notice(
      panel,
      `This is a copy from earlier, of ${panel.context.path.split("/")[1]}.ipynb. You cannot work in it. ` +
        "Copy what you need from it into the real notebook.",
    );
    lock();
    panel.content.modelContentChanged.connect(lock);
  };

  const keepTyping = (contents, panel, context) => {
    let saved = text(context.model.toJSON()); // what this tab last read or wrote
    let copy = null; // where its typing goes while the file on disk is someone else's
    let overwrite = false;
    let timer;

    const putBy = async () => {
      const content = context.model.toJSON();
      if (text(content) === saved) return null;
      const folder = `${FOLDER}/${context.path.split("/").pop().replace(/\.ipynb$/, "")}`;
      const path = (copy ??= `${folder}/${now()} not saved.ipynb`);
      for (const name of [FOLDER, folder]) await contents.save(name, { type: "directory" });
      await contents.save(path, { type: "notebook", format: "json", content });
      return path;
    };

    const settle = (words) => {
      clearTimeout(timer);
      context.model.contentChanged.disconnect(soon);
      copy = null;
      notice(panel, words, { Close: () => notice(panel, "") });
    };

    const warn = async () => {
      const path = await putBy();
      const where = path ? `What you type here is kept in ${path}.` : "You have typed nothing new here.";
      notice(panel, `Not saved: another tab or program has changed this notebook. ${where}`, {
        "Show the other version": () => context.revert(),
        "Save this version instead": () => {
          overwrite = true;
          context.save().finally(() => (overwrite = false));
        },
      });
    };

    const soon = () => {
      clearTimeout(timer);
      timer = setTimeout(warn, 1000);
    };

    const write = (options) => contents.save(context.path, options).then(async (model) => {
      const { hash, hash_algorithm } = await contents.get(context.path, { content: false, hash: true });
      return { ...model, hash, hash_algorithm };
    });

    // JupyterLab has no public hook for this. Its save calls the method if the file has changed.
    context._raiseConflict = async (_, options) => {
      const onDisk = contents.get(context.path, { type: "notebook", content: true });
      const theirs = await onDisk.then((model) => text(model.content)).catch(() => "damaged");
      if (theirs === saved || theirs === text(options.content)) {
        settle("");
        return write(options); // the other tab only opened or ran it
      }
      if (overwrite) {
        const model = await write(options);
        const stem = context.path.split("/").pop().replace(/\.ipynb$/, "");
        settle(`Saved. The other version is the latest in ${FOLDER}/${stem}.`);
        return model;
      }
      context.model.contentChanged.connect(soon);
      await warn();
      throw Object.assign(new Error("Cancel"), { name: "ModalCancelError" });
    };

    const maybeSave = context._maybeSave.bind(context);
    context._maybeSave = async (options) => {
      const model = await maybeSave(options);
      saved = text(options.content);
      return model;
    };

    // This replaces the file too, so even what has been saved is about to be lost.
    const restore = context.restoreCheckpoint.bind(context);
    context.restoreCheckpoint = async (id) => {
      saved = null;
      await putBy();
      return restore(id);
    };

    const revert = context.revert.bind(context);
    context.revert = async () => {
      clearTimeout(timer);
      const path = await putBy();
      await revert();
      saved = text(context.model.toJSON());
      settle(path && `What you had typed here is in ${path}. Copy from it what you still need.`);
    };
  };

  const plugin = {
    id: "keeps-typing:plugin",
    autoStart: true,
    activate: (app) => {
      const watched = new WeakSet(); // two views of a notebook share one context
      const createNew = (panel, context) => {
        context.ready.then(() => {
          if (context.path.startsWith(`${FOLDER}/`)) markAsCopy(panel);
          else if (!watched.has(context)) keepTyping(app.serviceManager.contents, panel, context);
          watched.add(context);
        });
      };
      app.docRegistry.addWidgetExtension("Notebook", { createNew });
    },
  };

  (window._JUPYTERLAB ??= {})["keeps-typing"] = { init() {}, get: () => () => plugin };
}
