"use strict";
const text = document.getElementById("text");
const wanted = document.getElementById("status");

function filter() {
  const words = text.value.toLowerCase().split(/\s+/).filter(Boolean);
  const status = wanted.value && `.${wanted.value}`;
  for (const item of document.querySelectorAll("[data-api]")) {
    const named = words.every((word) => item.dataset.api.toLowerCase().includes(word));
    item.hidden = !named || Boolean(status && !item.matches(status) && !item.querySelector(status));
  }
  for (const part of document.querySelectorAll(".owner, .owner > .scroll, .owner > details")) {
    part.hidden = !part.querySelector("[data-api]:not([hidden])");
    part.open = Boolean(words.length || status);
  }
}

text.addEventListener("input", filter);
wanted.addEventListener("change", filter);
