// What papers.typ and solutions.typ share. The data is only ever shown, and never evaluated.
#let exam = json("exam.json")
#let faint = 0.5pt + luma(110)

// As wide as A4 and as tall as Letter, so that it prints at full size on either.
#let document-style(size, body) = {
  set document(title: exam.title, date: none)
  set page(width: 210mm, height: 11in, margin: (x: 19mm, top: 19mm, bottom: 22mm))
  set text(font: "Libertinus Serif", size: size, lang: "en", region: "GB", hyphenate: false)
  set par(spacing: 0.85em)
  show raw: set text(font: "DejaVu Sans Mono")
  body
}

#let plain(node) = if type(node) == str { node } else { node.inside.map(plain).sum(default: "") }

#let rich(node) = {
  if type(node) == str { return node.replace("\n", " ") }
  let (tag, inside) = (node.tag, node.inside)
  if tag == "pre" {
    let code = plain(node).trim("\n", at: end)
    let widest = calc.max(..code.split("\n").map(line => line.clusters().len()))
    let lines = text(1em * calc.min(1, 84 / calc.max(widest, 1)), raw(code, block: true))
    block(stroke: (left: 1.5pt + luma(150)), inset: (left: 7pt, y: 3pt), lines)
  } else if tag == "code" {
    raw(plain(node))
  } else if tag == "table" {
    let rows = inside.map(part => part.inside).flatten().map(row => row.inside)
    block(table(
      columns: rows.first().len(),
      align: rows.first().map(cell => if "right" in cell.style { right } else { left }),
      stroke: faint,
      inset: (x: 6pt, y: 3.5pt),
      ..rows.flatten().map(rich),
    ))
  } else if tag == "ul" {
    list(..inside.map(rich))
  } else if tag == "ol" {
    enum(..inside.map(rich))
  } else {
    let body = inside.map(rich).sum(default: [])
    let styles = (
      p: par, em: emph, i: emph, strong: strong, br: _ => linebreak(),
      sub: sub.with(typographic: false, size: 0.72em),
      sup: super.with(typographic: false, size: 0.72em),
      span: overline.with(offset: -0.62em),
    )
    styles.at(tag, default: it => it)(body)
  }
}

#let letter(k) = numbering("A", k + 1)

#let options(q) = block(grid(
  columns: (1.6em, 1fr),
  row-gutter: 0.7em,
  align: top,
  ..q.options.enumerate().map(((k, option)) => (strong(letter(k)), rich(option))).flatten(),
))

// A question is never parted by the end of a page.
#let numbered(number, body) = block(
  breakable: false,
  width: 100%,
  stroke: (top: faint),
  inset: (top: 7pt),
  above: 11pt,
  grid(columns: (9mm, 1fr), text(1.15em, strong(str(number))), body),
)

#let whose(version) = if exam.follows {
  [#box(version.name) #h(0.5em) #box(version.label)]
} else [Version #version.label]
