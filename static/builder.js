// For the pages that make a snippet: adds colour pickers.
"use strict";

function addColourPicker(field, label) {
  const picker = createInput("color", label);
  const follow = () => {
    const digits = field.value.trim().replace("#", "") || field.placeholder;
    if (/^[0-9a-f]{6}$/i.test(digits)) {
      picker.value = `#${digits}`;
    }
  };
  picker.value = "#ffffff";
  picker.addEventListener("input", () => (field.value = picker.value.slice(1)));
  field.addEventListener("input", follow);
  field.after(picker);
  follow();
}

enhance("#accent", (field) => addColourPicker(field, field.form.dataset.pickAccent));
enhance("#background", (field) => addColourPicker(field, field.form.dataset.pickBackground));
// A ladder has a page of its own, which starts with its games.
enhance("#page", (menu) => {
  menu.addEventListener("input", (change) => {
    if (menu.value === "ladder") {
      change.stopPropagation();
      sendForm("go", "pages.ladder_setup");
    }
  });
});
