// The address says what to show: "/" is the lobby, and "/#ID" is a table.
import { openLobby } from "./lobby.js";
import { openTable } from "./table.js";
import { language, setLanguage } from "./words.js";

const main = document.querySelector("main");
const picker = document.querySelector("#language");
const tableId = location.hash.slice(1);
const onLanguage = tableId ? openTable(main, tableId) : openLobby(main);

picker.value = language;
picker.onchange = () => {
  setLanguage(picker.value);
  onLanguage();
};
addEventListener("hashchange", () => location.reload());
// The browser may bring a page back just as it was left, with its request or connection dead.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
