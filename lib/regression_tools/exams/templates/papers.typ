#import "shared.typ": *
#import "formulas.typ": formulas
#show: document-style.with(if exam.follows { 10.5pt } else { 11pt })

#let ruled(count) = block(for _ in range(count) {
  block(width: 100%, height: 8.5mm, spacing: 0pt, stroke: (bottom: faint))
})

#let question(number, q) = numbered(number, {
  rich(q.situation)
  let asking = {
    rich(q.question)
    if q.form == "choice" { options(q) }
    let how = if q.form == "choice" [Give one letter.] else { q.instruction }
    let has-box = exam.follows and q.form != "written"
    let slot = if has-box { box(width: 32mm, height: 8mm, stroke: 0.8pt, baseline: 35%) }
    block(width: 100%)[#emph(how) #box(text(0.9em)[[#q.points]]) #h(1fr) #slot]
  }
  if q.picture == "" { asking } else {
    let picture = image(q.picture, width: 100%, alt: q.alt)
    grid(columns: (94mm, 1fr), gutter: 4mm, align: horizon, picture, asking)
  }
  if q.form == "written" {
    ruled(calc.max(4, 2 * q.scheme.len(), int(2 * q.minutes)))
    v(3mm)
  } else if q.form == "number" or q.kind == "hand" {
    v(q.minutes * if q.kind == "hand" and not exam.follows { 12mm } else { 7mm })
  } else {
    v(2mm)
  }
})

#let answer-boxes(questions) = {
  let boxed = questions.enumerate(start: 1).filter(((_, q)) => q.form != "written")
  let columns = if boxed.len() > 48 { 5 } else { 4 }
  let rows = calc.ceil(boxed.len() / columns)
  grid(
    columns: (8mm, 1fr) * columns,
    rows: 10mm,
    row-gutter: 1.5mm,
    ..boxed.enumerate().map(((k, (number, q))) => {
      let (x, y) = (2 * calc.quo(k, rows), calc.rem(k, rows))
      let hint = text(6.5pt, luma(80), if q.form == "choice" [letter] else [number])
      (
        grid.cell(x: x, y: y, align: right + horizon, inset: 4pt, strong(str(number))),
        grid.cell(x: x + 1, y: y, stroke: 0.8pt, inset: 2pt, hint),
      )
    }).flatten(),
  )
}

#let front(version) = {
  let count = version.questions.len()
  let written = version.questions.filter(q => q.form == "written").len()
  block(text(20pt, strong[#exam.title #h(1fr) #whose(version)]))
  [Regression. #exam.minutes, #exam.points, #count question#if count > 1 [s].]
  let blank = box(width: 1fr, height: 9mm, stroke: (bottom: 0.6pt))
  block(width: 100%, below: 6mm)[Name #blank#blank #h(4mm) Student id #blank]
  [You may use a hand calculator and the formulas given here. A wrong answer loses no points. ]
  if written < count [
    *Put your answers in these boxes.* The space under a question is for working, and is not marked.
  ]
  if written == 1 [Answer question #count in words, on the lines below it.]
  if written > 1 [
    Answer questions #(count - written + 1) #if written == 2 [and] else [to] #count in words, on the lines below them.
  ]
  v(2mm)
  if written < count { answer-boxes(version.questions) }
  formulas(exam.units)
  pagebreak(weak: true)
}

#let own-work(version) = {
  block(text(16pt, strong(whose(version))))
  [#exam.about. Follow-up: #exam.minutes, #exam.points. You may use a hand calculator. ]
  if version.own [
    Answer from your own analysis, *as you handed it in*, even if you would now change it.
    #let values = text(9.5pt, table(
      columns: 2,
      stroke: (x: none, y: faint),
      inset: 4pt,
      table.cell(colspan: 2)[*Your answers*],
      ..version.values.map(((name, value)) => (raw(name), value)).flatten(),
    ))
    #let picture = if version.picture == "" {
      emph[Your notebook gave no figure that we could print.]
    } else {
      image(version.picture, width: 100%, height: 58mm, fit: "contain", alt: "Your figure")
    }
    #grid(columns: (62mm, 1fr), gutter: 4mm, align: (left, center + horizon), values, picture)
  ] else [
    We have no answers of yours to this case, so the questions are about an analysis of a practice
    table. Answer as if it were your own.
  ]
}

#for (k, version) in exam.versions.enumerate() {
  let end = label("end-" + str(k))
  set page(footer: context {
    let (this, last) = (counter(page).get().first(), counter(page).at(end).first())
    let more = if this < last [*More questions follow.* #h(1em)]
    text(9pt)[#exam.title, #whose(version) #h(1fr) #more Page #this of #(last + calc.rem(last, 2))]
  })
  counter(page).update(1)
  if exam.follows { own-work(version) } else { front(version) }
  for (number, q) in version.questions.enumerate(start: 1) { question(number, q) }
  [#metadata(none)#end]
  // Printed on both sides, the next version must still start a sheet.
  context if calc.odd(counter(page).at(end).first()) {
    pagebreak()
    emph[There are no more questions. This page is for working.]
  }
  pagebreak(weak: true)
}
