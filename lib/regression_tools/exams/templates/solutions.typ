#import "shared.typ": *
#show: document-style.with(9.5pt)

#let solution(number, q) = numbered(number, {
  block(text(0.85em, luma(70))[#q.points #h(1fr) #q.source])
  rich(q.situation)
  if q.picture != "" { block(image(q.picture, width: 66mm, alt: q.alt)) }
  rich(q.question)
  if q.form == "choice" { options(q) }
  block(width: 100%, fill: luma(240), inset: 6pt, {
    if q.form == "choice" { par(strong[Answer: #letter(q.right)]) }
    if q.form == "number" { par(strong[Answer: #q.key]) }
    rich(q.solution)
    if q.form == "number" and q.mistakes.len() > 0 {
      list(..q.mistakes.map(((value, reply)) => [If they gave #value: #rich(reply)]))
    }
    if q.form == "written" {
      par(strong[Give #q.each for each of these:])
      list(..q.scheme.map(rich))
    }
  })
})

#for version in exam.versions {
  set page(footer: text(9pt)[#exam.title, solutions, #whose(version). Keep from students.])
  block(text(16pt, strong[#exam.title: solutions #h(1fr) #whose(version)]))
  for (number, q) in version.questions.enumerate(start: 1) { solution(number, q) }
  pagebreak(weak: true)
}
