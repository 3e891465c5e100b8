// The layout of every kit. core/kit.py describes what it is given.

#let kit = json(bytes(sys.inputs.kit))
#let (ink, grey, pale, accent) = ("#10151c", "#59626e", "#e9ebee", "#e8480c").map(rgb)
#let margins = kit.margins.pairs().map(((side, n)) => (side, n * 1mm)).to-dict()
#let running = state("running", "")
// A right-to-left name ends with the mark that closes its isolate, which must survive the cut.
#let short(line) = if line.clusters().len() <= 44 { line } else {
  line.clusters().slice(0, 43).join() + "…" + if line.ends-with("\u{2069}") { "\u{2069}" }
}

#set document(title: kit.game + ": " + kit.title, date: none)
// The last two come with Typst, for a machine that has no fonts.
#set text(
  font: ("Liberation Sans", "Arial", "Helvetica Neue", "DejaVu Sans", "Libertinus Serif", "DejaVu Sans Mono"),
  size: 9pt, fill: ink,
)
#set par(leading: 0.5em, spacing: 0.8em)
#set block(spacing: 0.9em)
#set page(
  width: kit.paper.at(0) * 1mm, height: kit.paper.at(1) * 1mm, margin: margins,
  header-ascent: 3mm,
  header: context if here().page() > 1 {
    set text(7pt, fill: grey)
    [#kit.game · #short(kit.title) #h(1fr) #text(fill: ink, strong(short(running.get()))) #h(4mm) #here().page()]
  },
)
#show heading: set text(style: "italic", weight: "bold")
#show heading.where(level: 1): it => block(sticky: true, below: 0.7em, text(13pt, upper(it.body)))
#show heading.where(level: 2): it => block(
  sticky: true, above: 1.2em, below: 0.6em, width: 100%, inset: (bottom: 0.3em),
  stroke: (bottom: 0.8pt + accent), text(0.95em, upper(it.body)),
)

#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)

#let words(given) = if type(given) == str { given } else {
  for span in given {
    let styled = if span.italic { emph(span.text) } else { span.text }
    if span.bold { strong(styled) } else { styled }
  }
}

#let grid-of(it) = {
  let (head, ..body) = it.rows
  let form = it.room > 0
  let sizes = if form { (30mm,) + (1fr,) * (head.len() - 1) } else { (auto,) * head.len() }
  set text(0.94em)
  block(breakable: body.len() > 14, table(
    columns: sizes,
    rows: if form { (auto, it.room * 1mm) } else { auto },
    align: if form { horizon } else { top },
    inset: (x: 0.5em, y: 0.38em),
    stroke: if form { 0.4pt + ink } else { (_, _) => (bottom: 0.3pt + grey) },
    fill: (_, row) => if row == 0 { pale },
    table.header(..head.map(cell => strong(words(cell)))),
    ..for row in body { row.map(words) },
  ))
}

#let blocks(given) = for it in given {
  if it.kind == "heading" { heading(level: 2, it.text) }
  if it.kind == "paragraph" { block(words(it.words)) }
  if it.kind == "aside" { block(fill: pale, inset: 0.7em, width: 100%, blocks(it.blocks)) }
  if it.kind == "items" { (if it.numbered { enum } else { list })(spacing: 0.55em, ..it.items.map(blocks)) }
  if it.kind == "table" { grid-of(it) }
}

// The largest size of type, up to `most`, at which `body` is no taller than `height`.
#let fitted(body, width, height, most) = {
  let size = most
  while size > 3pt and measure(text(size, body), width: width).height > height { size *= 0.96 }
  size
}

#let pages(part) = {
  running.update(part.title)
  pagebreak(weak: true)
  heading(part.title)
  let body = blocks(part.blocks)
  if part.one_page {
    context {
      let width = (page.width - 2 * margins.x) / part.columns - 3mm
      // Columns break between blocks, so each is left a little short.
      let height = (page.height - margins.top - margins.bottom - 26mm) * part.columns
      set text(fitted(body, width, height, 11pt))
      columns(part.columns, gutter: 6mm, body)
    }
  } else { columns(part.columns, gutter: 6mm, body) }
}

#let cutout(piece, width, height) = box(width: width, height: height, clip: true, {
  picture(piece.picture, width: width, height: height)
  for caption in piece.captions {
    let (x, y, across, down) = caption.box.map(n => n * 1mm)
    let body = align(if caption.align == "left" { left } else { center }, words(caption.words))
    place(top + left, dx: x, dy: y, context {
      box(width: across, text(fitted(body, across, down, caption.points * 1pt), body))
    })
  }
})

#let cutouts(part) = {
  let (width, height) = part.size.map(n => n * 1mm)
  let pieces = part.pieces.map(it => (cutout(it, width, height),) * it.copies).flatten()
  if pieces.len() == 0 { return }
  running.update("Cut along the dashed lines")
  if part.new_page { pagebreak(weak: true) }
  block(sticky: true, above: 5mm, below: 2mm, grid(
    columns: 2, gutter: 3mm, align: bottom, heading(part.title), text(8pt, part.note),
  ))
  let across = calc.min(calc.floor(190mm / width), pieces.len())
  let cut = (paint: grey, thickness: 0.3pt, dash: "dashed")
  grid(columns: (width,) * across, ..pieces.map(it => grid.cell(stroke: cut, breakable: false, it)))
}

#let cover = {
  let (across, down) = kit.map.size
  let contents = context table(
    columns: (1fr, auto), align: (left, right), stroke: (_, _) => (bottom: 0.3pt + grey), inset: (x: 0pt),
    ..for it in query(heading.where(level: 1)) { (it.body, str(it.location().page())) },
  )
  let guide = [
    #heading(level: 2, outlined: false)[In this kit]
    #contents
    #heading(level: 2, outlined: false)[You also need]
    #kit.needs
    #heading(level: 2, outlined: false)[Putting it together]
    + Print on one side at 100 %, not "fit to page". This bar should be 50 mm long.
      #block(rect(width: 50mm, height: 2mm, fill: ink))
    + Where two pages of the board meet, trim one on its dashed line. Lay it over the other so
      that the round marks are whole, and tape it. The board is
      #calc.round(across / 10) by #calc.round(down / 10) cm.
    + Glue the pieces to card, and cut them out.
  ]
  set text(10pt)
  block(text(13pt, fill: accent, style: "italic", weight: "bold", upper(kit.game + " · print and play")))
  let name = text(style: "italic", weight: "bold", upper(kit.title))
  block(above: 4mm, context text(26pt * calc.min(185mm / (measure(text(26pt, name)).width + 1pt), 1), name))
  block(below: 7mm, kit.about)
  let overview(height) = picture(kit.map.overview, width: 100%, height: height, fit: "contain")
  if down > 1.5 * across {
    grid(columns: (1fr, 62mm), gutter: 8mm, guide + blocks(kit.house), overview(205mm))
  } else {
    overview(calc.min(90mm, 190mm * down / across))
    guide
    blocks(kit.house)
  }
}

#cover
#for (number, sheet) in kit.map.pages.enumerate() {
  running.update("Board " + sheet.id + if sheet.name != "" { ": " + sheet.name })
  page(flipped: sheet.landscape, {
    if number == 0 { place(hide(heading[The board])) }
    align(center + horizon, picture(sheet.picture, width: sheet.width * 1mm))
  })
}
#for part in kit.parts { if part.kind == "pages" { pages(part) } else { cutouts(part) } }
