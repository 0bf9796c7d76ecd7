// The part of Discord's Markdown that panels use. It builds nodes and never HTML, so text stays text.

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const BLOCKS = [["## ", "h2"], ["-# ", "small"], ["> ", "blockquote"], ["", "p"]];
const INLINE = /\\(.)|\*\*((?:\\.|[^\\])+?)\*\*|`([^`]+)`|<@(\d+)>/gu;

function inline(text, you) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, escaped, bold, code] = match;
    nodes.push(text.slice(done, match.index));
    if (escaped) nodes.push(escaped);
    else if (bold) nodes.push(element("strong", {}, ...inline(bold, you)));
    else if (code) nodes.push(element("code", {}, code));
    else nodes.push(element("mark", {}, `@${you}`));
    done = match.index + whole.length;
  }
  return [...nodes, text.slice(done)];
}

export function markdown(text, you) {
  return text.split("\n").map((line) => {
    const [prefix, tag] = BLOCKS.find(([start]) => line.startsWith(start));
    return element(tag, {}, ...inline(line.slice(prefix.length), you));
  });
}
