// What the pancake practical needs in the page. It is loaded when that screen is first opened.

import { Editor } from "./editor.js";
import { Interpreter } from "./interpreter.js";

/**
 * @param {PythonFiles} files
 * @param {HTMLElement} host Where the editor goes.
 * @param {ConstructorParameters<typeof Editor>[1]} onEdit
 * @param {ConstructorParameters<typeof Interpreter>[1]} onEvent
 */
export const openDesk = (files, host, onEdit, onEvent) => ({
  editor: new Editor(host, onEdit),
  interpreter: new Interpreter(files, onEvent),
});
