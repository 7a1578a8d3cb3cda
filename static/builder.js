// Adds a colour picker to the embed builder, and shows a ladder's fields only for a ladder.
"use strict";

function addColourPicker(field, label) {
  const picker = createInput("color", label);
  const follow = () => {
    const digits = field.value.trim().replace("#", "") || field.placeholder;
    if (/^[0-9a-f]{6}$/i.test(digits)) {
      picker.value = `#${digits}`;
    }
  };
  picker.addEventListener("input", () => (field.value = picker.value.slice(1)));
  field.addEventListener("input", follow);
  field.after(picker);
  follow();
}

enhance("#accent", (field) => addColourPicker(field, field.form.dataset.picker));
enhance("#page", (menu) => {
  menu.addEventListener("change", () => {
    document.getElementById("for-a-ladder").hidden = menu.value !== "ladder";
    document.getElementById("for-a-calculator").hidden = menu.value === "ladder";
  });
});
