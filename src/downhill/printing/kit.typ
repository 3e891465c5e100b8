// The layout of every kit. leaves.py and plugin/kit.py describe what it is given.

#let kit = json(bytes(sys.inputs.kit))
#let (ink, grey, pale, accent) = ("#10151c", "#59626e", "#e9ebee", "#e8480c").map(rgb)
#let margins = kit.margins.pairs().map(((side, n)) => (side, n * 1mm)).to-dict()
#let shade = if not kit.low_ink { pale }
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
    fill: (_, row) => if row == 0 { shade },
    table.header(..head.map(cell => strong(words(cell)))),
    ..for row in body { row.map(words) },
  ))
}

#let blocks(given) = for it in given {
  if it.kind == "heading" { heading(level: 2, it.text) }
  if it.kind == "paragraph" { block(words(it.words)) }
  if it.kind == "aside" {
    block(fill: shade, stroke: if kit.low_ink { 0.3pt + grey }, inset: 0.7em, width: 100%, blocks(it.blocks))
  }
  if it.kind == "items" { (if it.numbered { enum } else { list })(spacing: 0.55em, ..it.items.map(blocks)) }
  if it.kind == "table" { grid-of(it) }
}

// The largest size of type, up to `most`, at which `body` is no taller than `height`.
#let fitted(body, width, height, most, least: 3pt) = {
  let size = most
  while size > least and measure(text(size, body), width: width).height > height { size *= 0.96 }
  size
}

#let pages(part) = {
  heading(part.title)
  let body = blocks(part.blocks)
  if part.one_page {
    context {
      let width = (page.width - 2 * margins.x) / part.columns - 3mm
      // Columns break between blocks, so each is left a little short.
      let height = (page.height - margins.top - margins.bottom - 26mm) * part.columns
      set text(fitted(body, width, height, 11pt, least: 7pt))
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

// Each piece is put at its own place on the paper, so that a back lies exactly behind its front.
#let cutouts(sheet) = for run in sheet.runs {
  let (width, height) = run.size.map(n => n * 1mm)
  let at(x, y, body) = place(top + left, dx: x * 1mm - margins.x, dy: y * 1mm - margins.top, body)
  if run.title != "" {
    let line = grid(columns: 2, gutter: 3mm, align: bottom, heading(run.title), text(8pt, run.note))
    at(kit.margins.x, run.top - 9, box(width: 100%, height: 7.5mm, align(bottom, line)))
  }
  let cut = if not sheet.is_back { (paint: grey, thickness: 0.3pt, dash: "dashed") }
  for (piece, places) in run.pieces {
    let body = box(stroke: cut, cutout(piece, width, height))
    for (x, y) in places { at(x, y, body) }
  }
}

#let tile(it) = {
  if it.is_first { place(hide(heading[The board])) }
  align(center + horizon, picture(it.picture, width: it.width * 1mm))
}

#let cover(it) = {
  let contents = context {
    // When only the cover is typeset, to count its pages, the others aren't there to find.
    let found = query(heading.where(level: 1)).map(it => str(it.location().page()))
    table(
      columns: (1fr, 10mm), align: (left, right), stroke: (_, _) => (bottom: 0.3pt + grey), inset: (x: 0pt),
      ..for (n, title) in it.contents.enumerate() { (title, found.at(n, default: "0")) },
    )
  }
  let guide = [
    #if it.contents.len() > 0 [
      #heading(level: 2)[In this kit]
      #contents
    ]
    #heading(level: 2)[You also need]
    #it.needs
    #heading(level: 2)[Putting it together]
    #enum(
      [#it.printing This bar should be 50 mm long. #block(rect(width: 50mm, height: 2mm, fill: ink))],
      ..it.steps,
    )
  ]
  set text(10pt)
  block(text(13pt, fill: accent, style: "italic", weight: "bold", upper(kit.game + " · print and play")))
  let name = text(style: "italic", weight: "bold", upper(kit.title))
  block(above: 4mm, context text(26pt * calc.min(185mm / (measure(text(26pt, name)).width + 1pt), 1), name))
  block(below: 7mm, it.about)
  let overview(height) = block(width: 100%, height: height, if it.overview != "" {
    picture(it.overview, width: 100%, height: height, fit: "contain")
  })
  let (across, down) = it.board_size
  if down > 1.5 * across {
    grid(columns: (1fr, 62mm), gutter: 8mm, guide + blocks(it.house), overview(205mm))
  } else {
    if down > 0 { overview(calc.min(90mm, 190mm * down / across)) }
    guide
    blocks(it.house)
  }
}

#let header(words) = context {
  set text(7pt, fill: grey)
  [#kit.game · #short(kit.title) #h(1fr) #text(fill: ink, strong(short(words))) #h(4mm) #here().page()]
}

#for it in kit.leaves {
  let (words, body) = if it.kind == "cover" { (none, cover(it)) }
    else if it.kind == "board" { (it.name, tile(it)) }
    else if it.kind == "pages" { (it.title, pages(it)) }
    else if it.runs.len() == 0 { ("Left blank", none) }
    else if it.is_back { ("Backs: cut from the other side", cutouts(it)) }
    else { ("Cut along the dashed lines", cutouts(it)) }
  page(flipped: it.at("landscape", default: false), header: if words != none { header(words) }, {
    place(context [#metadata(counter(page).final().first()) <pages>])
    body
  })
}
