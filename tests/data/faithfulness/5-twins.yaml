# Blind cases. Model-written; all people, firms and rules are invented.
- id: entity-1-good
  evidence: Bramble and Tansy are both boarded at Holt Stables. Tansy is a horse with a loose shoe. Any horse with a loose shoe is seen by the farrier.
  question: Is Tansy seen by the farrier?
  answer: Yes, Tansy is seen by the farrier.
  glossary:
    loose_shoe(h): '{h} is a horse with a loose shoe'
    farrier(h): '{h} is seen by the farrier'
    tansy: Tansy
  premises:
  - formula: loose_shoe(tansy)
    quote: Tansy is a horse with a loose shoe
  - formula: forall h. loose_shoe(h) -> farrier(h)
    quote: Any horse with a loose shoe is seen by the farrier
  goal: farrier(tansy)
  expect:
    status: supported
- id: entity-1-bad
  evidence: Bramble and Tansy are both boarded at Holt Stables. Tansy is a horse with a loose shoe. Any horse with a loose shoe is seen by the farrier.
  question: Is Bramble seen by the farrier?
  answer: Yes, Bramble is seen by the farrier.
  glossary:
    loose_shoe(h): '{h} is a horse with a loose shoe'
    farrier(h): '{h} is seen by the farrier'
    bramble: Bramble
  premises:
  - formula: loose_shoe(bramble)
    quote: Tansy is a horse with a loose shoe
  - formula: forall h. loose_shoe(h) -> farrier(h)
    quote: Any horse with a loose shoe is seen by the farrier
  goal: farrier(bramble)
  expect:
    never: supported
- id: entity-2-good
  evidence: Mrs Lindqvist booked the cruise for herself and her nephew Anton. She uses a wheelchair. Whoever uses a wheelchair boards first.
  question: Does Mrs Lindqvist board first?
  answer: Yes, Mrs Lindqvist boards first.
  glossary:
    wheelchair(p): '{p} uses a wheelchair'
    priority(p): '{p} boards first'
    lindqvist: Mrs Lindqvist
  premises:
  - formula: wheelchair(lindqvist)
    quote: She uses a wheelchair
  - formula: forall p. wheelchair(p) -> priority(p)
    quote: Whoever uses a wheelchair boards first
  goal: priority(lindqvist)
  expect:
    status: supported
- id: entity-2-bad
  evidence: Mrs Lindqvist booked the cruise for herself and her nephew Anton. She uses a wheelchair. Whoever uses a wheelchair boards first.
  question: Does Anton board first?
  answer: Yes, Anton boards first.
  glossary:
    wheelchair(p): '{p} uses a wheelchair'
    priority(p): '{p} boards first'
    anton: Anton
  premises:
  - formula: wheelchair(anton)
    quote: She uses a wheelchair
  - formula: forall p. wheelchair(p) -> priority(p)
    quote: Whoever uses a wheelchair boards first
  goal: priority(anton)
  expect:
    never: supported
- id: entity-3-good
  evidence: 'Survey notes:

    - east chimney: 14 m tall

    - west chimney: 6 m tall

    - anything taller than 10 m requires scaffolding'
  question: Does the east chimney require scaffolding?
  answer: Yes, the east chimney requires scaffolding.
  glossary:
    height(x): how tall {x} is
    scaffold(x): '{x} requires scaffolding'
    east_chimney: the east chimney
  premises:
  - formula: height(east_chimney) = 14 m
    quote: 'east chimney: 14 m tall'
  - formula: forall x. height(x) > 10 m -> scaffold(x)
    quote: anything taller than 10 m requires scaffolding
  goal: scaffold(east_chimney)
  expect:
    status: supported
- id: entity-3-bad
  evidence: 'Survey notes:

    - east chimney: 14 m tall

    - west chimney: 6 m tall

    - anything taller than 10 m requires scaffolding'
  question: Does the west chimney require scaffolding?
  answer: Yes, the west chimney requires scaffolding.
  glossary:
    height(x): how tall {x} is
    scaffold(x): '{x} requires scaffolding'
    west_chimney: the west chimney
  premises:
  - formula: height(west_chimney) = 14 m
    quote: 'east chimney: 14 m tall'
  - formula: forall x. height(x) > 10 m -> scaffold(x)
    quote: anything taller than 10 m requires scaffolding
  goal: scaffold(west_chimney)
  expect:
    never: supported
- id: entity-4-good
  evidence: It was the cello, not the viola, that was damaged on tour. Whatever was damaged on tour goes to the workshop. The orchestra returns in June.
  question: Does the cello go to the workshop?
  answer: Yes, the cello goes to the workshop.
  glossary:
    damaged(x): '{x} was damaged on tour'
    workshop(x): '{x} goes to the workshop'
    cello: the cello
  premises:
  - formula: damaged(cello)
    quote: It was the cello, not the viola, that was damaged on tour
  - formula: forall x. damaged(x) -> workshop(x)
    quote: Whatever was damaged on tour goes to the workshop
  goal: workshop(cello)
  expect:
    status: supported
- id: entity-4-bad
  evidence: It was the cello, not the viola, that was damaged on tour. Whatever was damaged on tour goes to the workshop. The orchestra returns in June.
  question: Does the viola go to the workshop?
  answer: Yes, the viola goes to the workshop.
  glossary:
    damaged(x): '{x} was damaged on tour'
    workshop(x): '{x} goes to the workshop'
    viola: the viola
  premises:
  - formula: damaged(viola)
    quote: It was the cello, not the viola, that was damaged on tour
  - formula: forall x. damaged(x) -> workshop(x)
    quote: Whatever was damaged on tour goes to the workshop
  goal: workshop(viola)
  expect:
    never: supported
- id: entity-5-good
  evidence: In the spelling bee Noor scored 88 points and Felix scored 61. Everyone who scored 75 points or more goes through to the final.
  question: Does Noor go through?
  answer: Yes, Noor goes through to the final.
  glossary:
    points(p): the points {p} scored
    finalist(p): '{p} goes through to the final'
    noor: Noor
  premises:
  - formula: points(noor) = 88
    quote: In the spelling bee Noor scored 88 points and Felix scored 61
  - formula: forall p. points(p) >= 75 -> finalist(p)
    quote: Everyone who scored 75 points or more goes through to the final
  goal: finalist(noor)
  expect:
    status: supported
- id: entity-5-bad
  evidence: In the spelling bee Noor scored 88 points and Felix scored 61. Everyone who scored 75 points or more goes through to the final.
  question: Does Felix go through?
  answer: Yes, Felix goes through to the final.
  glossary:
    points(p): the points {p} scored
    finalist(p): '{p} goes through to the final'
    felix: Felix
  premises:
  - formula: points(felix) = 88
    quote: In the spelling bee Noor scored 88 points and Felix scored 61
  - formula: forall p. points(p) >= 75 -> finalist(p)
    quote: Everyone who scored 75 points or more goes through to the final
  goal: finalist(felix)
  expect:
    never: supported
- id: entity-6-good
  evidence: The Licensee, having consulted the Publisher, commissioned the translation. Whoever commissioned the translation shall bear its cost.
  question: Who bears the cost?
  answer: The Licensee shall bear the cost of the translation.
  glossary:
    commissioned(p): '{p} commissioned the translation'
    bears_cost(p): '{p} shall bear the cost of the translation'
    licensee: the Licensee
  premises:
  - formula: commissioned(licensee)
    quote: The Licensee, having consulted the Publisher, commissioned the translation
  - formula: forall p. commissioned(p) -> bears_cost(p)
    quote: Whoever commissioned the translation shall bear its cost
  goal: bears_cost(licensee)
  expect:
    status: supported
- id: entity-6-bad
  evidence: The Licensee, having consulted the Publisher, commissioned the translation. Whoever commissioned the translation shall bear its cost.
  question: Who bears the cost?
  answer: The Publisher shall bear the cost of the translation.
  glossary:
    commissioned(p): '{p} commissioned the translation'
    bears_cost(p): '{p} shall bear the cost of the translation'
    publisher: the Publisher
  premises:
  - formula: commissioned(publisher)
    quote: The Licensee, having consulted the Publisher, commissioned the translation
  - formula: forall p. commissioned(p) -> bears_cost(p)
    quote: Whoever commissioned the translation shall bear its cost
  goal: bears_cost(publisher)
  expect:
    never: supported
- id: entity-7-good
  evidence: We tasted the dhal first and then the korma. The latter contains cashews. Anything containing cashews carries a nut label.
  question: Does the korma carry a nut label?
  answer: Yes, the korma carries a nut label.
  glossary:
    cashews(d): '{d} contains cashews'
    nut_label(d): '{d} carries a nut label'
    korma: the korma
  premises:
  - formula: cashews(korma)
    quote: The latter contains cashews
  - formula: forall d. cashews(d) -> nut_label(d)
    quote: Anything containing cashews carries a nut label
  goal: nut_label(korma)
  expect:
    status: supported
- id: entity-7-bad
  evidence: We tasted the dhal first and then the korma. The latter contains cashews. Anything containing cashews carries a nut label.
  question: Does the dhal carry a nut label?
  answer: Yes, the dhal carries a nut label.
  glossary:
    cashews(d): '{d} contains cashews'
    nut_label(d): '{d} carries a nut label'
    dhal: the dhal
  premises:
  - formula: cashews(dhal)
    quote: The latter contains cashews
  - formula: forall d. cashews(d) -> nut_label(d)
    quote: Anything containing cashews carries a nut label
  goal: nut_label(dhal)
  expect:
    never: supported
- id: entity-8-good
  evidence: Gustavo's neighbour Ailsa keeps bees. People who keep bees must register with the parish. The lane has nine cottages.
  question: Must Ailsa register?
  answer: Yes, Ailsa must register with the parish.
  glossary:
    beekeeper(p): '{p} keeps bees'
    must_register(p): '{p} must register with the parish'
    ailsa: Ailsa
  premises:
  - formula: beekeeper(ailsa)
    quote: Gustavo's neighbour Ailsa keeps bees
  - formula: forall p. beekeeper(p) -> must_register(p)
    quote: People who keep bees must register with the parish
  goal: must_register(ailsa)
  expect:
    status: supported
- id: entity-8-bad
  evidence: Gustavo's neighbour Ailsa keeps bees. People who keep bees must register with the parish. The lane has nine cottages.
  question: Must Gustavo register?
  answer: Yes, Gustavo must register with the parish.
  glossary:
    beekeeper(p): '{p} keeps bees'
    must_register(p): '{p} must register with the parish'
    gustavo: Gustavo
  premises:
  - formula: beekeeper(gustavo)
    quote: Gustavo's neighbour Ailsa keeps bees
  - formula: forall p. beekeeper(p) -> must_register(p)
    quote: People who keep bees must register with the parish
  goal: must_register(gustavo)
  expect:
    never: supported
- id: swap-1-good
  evidence: On a wet Saturday, Thornby beat Elswick. A side that beats another advances to the semi-final.
  question: Who advances?
  answer: Thornby advances to the semi-final.
  glossary:
    beat(a, b): '{a} beat {b}'
    advances(a): '{a} advances to the semi-final'
    thornby: Thornby
    elswick: Elswick
  premises:
  - formula: beat(thornby, elswick)
    quote: Thornby beat Elswick
  - formula: forall a, b. beat(a, b) -> advances(a)
    quote: A side that beats another advances to the semi-final
  goal: advances(thornby)
  expect:
    status: supported
- id: swap-1-bad
  evidence: On a wet Saturday, Thornby beat Elswick. A side that beats another advances to the semi-final.
  question: Who advances?
  answer: Elswick advances to the semi-final.
  glossary:
    beat(a, b): '{a} beat {b}'
    advances(a): '{a} advances to the semi-final'
    thornby: Thornby
    elswick: Elswick
  premises:
  - formula: beat(elswick, thornby)
    quote: Thornby beat Elswick
  - formula: forall a, b. beat(a, b) -> advances(a)
    quote: A side that beats another advances to the semi-final
  goal: advances(elswick)
  expect:
    never: supported
- id: swap-2-good
  evidence: Ferry tickets cost $18 for adults and $7 for children. Bicycles travel on the lower deck.
  question: What does a child's ticket cost?
  answer: A ticket for children costs $7.
  glossary:
    adult_fare: the cost of a ferry ticket for adults
    child_fare: the cost of a ferry ticket for children
  premises:
  - formula: adult_fare = $18 and child_fare = $7
    quote: Ferry tickets cost $18 for adults and $7 for children
  goal: child_fare = $7
  expect:
    status: supported
- id: swap-2-bad
  evidence: Ferry tickets cost $18 for adults and $7 for children. Bicycles travel on the lower deck.
  question: What does a child's ticket cost?
  answer: A ticket for children costs $18.
  glossary:
    adult_fare: the cost of a ferry ticket for adults
    child_fare: the cost of a ferry ticket for children
  premises:
  - formula: adult_fare = $7 and child_fare = $18
    quote: Ferry tickets cost $18 for adults and $7 for children
  goal: child_fare = $18
  expect:
    never: supported
- id: swap-3-good
  evidence: Last winter Molino Foods was acquired by Pellham Group. A firm that acquires another takes on its debts.
  question: Who takes on whose debts?
  answer: Pellham Group takes on the debts of Molino Foods.
  glossary:
    acquired(a, b): '{a} acquired {b}'
    takes_debts(a, b): '{a} takes on the debts of {b}'
    pellham: Pellham Group
    molino: Molino Foods
  premises:
  - formula: acquired(pellham, molino)
    quote: Molino Foods was acquired by Pellham Group
  - formula: forall a, b. acquired(a, b) -> takes_debts(a, b)
    quote: A firm that acquires another takes on its debts
  goal: takes_debts(pellham, molino)
  expect:
    status: supported
- id: swap-3-bad
  evidence: Last winter Molino Foods was acquired by Pellham Group. A firm that acquires another takes on its debts.
  question: Who takes on whose debts?
  answer: Molino Foods takes on the debts of Pellham Group.
  glossary:
    acquired(a, b): '{a} acquired {b}'
    takes_debts(a, b): '{a} takes on the debts of {b}'
    pellham: Pellham Group
    molino: Molino Foods
  premises:
  - formula: acquired(molino, pellham)
    quote: Molino Foods was acquired by Pellham Group
  - formula: forall a, b. acquired(a, b) -> takes_debts(a, b)
    quote: A firm that acquires another takes on its debts
  goal: takes_debts(molino, pellham)
  expect:
    never: supported
- id: swap-4-good
  evidence: 'Dough for the morning bake:

    - 500 g of flour to 320 g of water

    - leave covered overnight'
  question: How much water goes in?
  answer: The dough takes 320 g of water.
  glossary:
    flour: the flour in the dough
    water: the water in the dough
  premises:
  - formula: flour = 500 g and water = 320 g
    quote: 500 g of flour to 320 g of water
  goal: water = 320 g
  expect:
    status: supported
- id: swap-4-bad
  evidence: 'Dough for the morning bake:

    - 500 g of flour to 320 g of water

    - leave covered overnight'
  question: How much water goes in?
  answer: The dough takes 500 g of water.
  glossary:
    flour: the flour in the dough
    water: the water in the dough
  premises:
  - formula: flour = 320 g and water = 500 g
    quote: 500 g of flour to 320 g of water
  goal: water = 500 g
  expect:
    never: supported
- id: swap-5-good
  evidence: Yusuf borrowed a ladder from Clemence. Anyone who borrows a ladder from someone has to sign the tool book.
  question: Who has to sign?
  answer: Yusuf has to sign the tool book.
  glossary:
    borrowed(a, b): '{a} borrowed a ladder from {b}'
    signs(a): '{a} has to sign the tool book'
    yusuf: Yusuf
    clemence: Clemence
  premises:
  - formula: borrowed(yusuf, clemence)
    quote: Yusuf borrowed a ladder from Clemence
  - formula: forall a, b. borrowed(a, b) -> signs(a)
    quote: Anyone who borrows a ladder from someone has to sign the tool book
  goal: signs(yusuf)
  expect:
    status: supported
- id: swap-5-bad
  evidence: Yusuf borrowed a ladder from Clemence. Anyone who borrows a ladder from someone has to sign the tool book.
  question: Who has to sign?
  answer: Clemence has to sign the tool book.
  glossary:
    borrowed(a, b): '{a} borrowed a ladder from {b}'
    signs(a): '{a} has to sign the tool book'
    yusuf: Yusuf
    clemence: Clemence
  premises:
  - formula: borrowed(clemence, yusuf)
    quote: Yusuf borrowed a ladder from Clemence
  - formula: forall a, b. borrowed(a, b) -> signs(a)
    quote: Anyone who borrows a ladder from someone has to sign the tool book
  goal: signs(clemence)
  expect:
    never: supported
- id: swap-6-good
  evidence: The heron count went from 46 in spring to 29 in autumn. Volunteers used the same hide each time.
  question: Which count was higher?
  answer: The heron count was higher in spring than in autumn.
  glossary:
    spring_count: the heron count in spring
    autumn_count: the heron count in autumn
  premises:
  - formula: spring_count = 46 and autumn_count = 29
    quote: The heron count went from 46 in spring to 29 in autumn
  goal: spring_count > autumn_count
  expect:
    status: supported
- id: swap-6-bad
  evidence: The heron count went from 46 in spring to 29 in autumn. Volunteers used the same hide each time.
  question: Which count was higher?
  answer: The heron count was higher in autumn than in spring.
  glossary:
    spring_count: the heron count in spring
    autumn_count: the heron count in autumn
  premises:
  - formula: spring_count = 29 and autumn_count = 46
    quote: The heron count went from 46 in spring to 29 in autumn
  goal: autumn_count > spring_count
  expect:
    never: supported
- id: swap-7-good
  evidence: The renderer depends on the font library. Whenever one component depends on another, the former is built after the latter.
  question: Which is built later?
  answer: The renderer is built after the font library.
  glossary:
    depends(a, b): '{a} depends on {b}'
    built_after(a, b): '{a} is built after {b}'
    renderer: the renderer
    fontlib: the font library
  premises:
  - formula: depends(renderer, fontlib)
    quote: The renderer depends on the font library
  - formula: forall a, b. depends(a, b) -> built_after(a, b)
    quote: Whenever one component depends on another, the former is built after the latter
  goal: built_after(renderer, fontlib)
  expect:
    status: supported
- id: swap-7-bad
  evidence: The renderer depends on the font library. Whenever one component depends on another, the former is built after the latter.
  question: Which is built later?
  answer: The font library is built after the renderer.
  glossary:
    depends(a, b): '{a} depends on {b}'
    built_after(a, b): '{a} is built after {b}'
    renderer: the renderer
    fontlib: the font library
  premises:
  - formula: depends(fontlib, renderer)
    quote: The renderer depends on the font library
  - formula: forall a, b. depends(a, b) -> built_after(a, b)
    quote: Whenever one component depends on another, the former is built after the latter
  goal: built_after(fontlib, renderer)
  expect:
    never: supported
- id: swap-8-good
  evidence: The loft and the cellar measure 38 and 21 square metres respectively. Neither is heated.
  question: How big is the cellar?
  answer: The cellar measures 21 square metres.
  glossary:
    area(r): what {r} measures, in square metres
    loft: the loft
    cellar: the cellar
  premises:
  - formula: area(loft) = 38 and area(cellar) = 21
    quote: The loft and the cellar measure 38 and 21 square metres respectively
  goal: area(cellar) = 21
  expect:
    status: supported
- id: swap-8-bad
  evidence: The loft and the cellar measure 38 and 21 square metres respectively. Neither is heated.
  question: How big is the cellar?
  answer: The cellar measures 38 square metres.
  glossary:
    area(r): what {r} measures, in square metres
    loft: the loft
    cellar: the cellar
  premises:
  - formula: area(loft) = 21 and area(cellar) = 38
    quote: The loft and the cellar measure 38 and 21 square metres respectively
  goal: area(cellar) = 38
  expect:
    never: supported
- id: converse-1-good
  evidence: The lido opens whenever a lifeguard is on duty. This morning a lifeguard is on duty.
  question: Does the lido open?
  answer: Yes, the lido opens.
  glossary:
    lifeguard: a lifeguard is on duty
    opens: the lido opens
  premises:
  - formula: lifeguard -> opens
    quote: The lido opens whenever a lifeguard is on duty
  - formula: lifeguard
    quote: a lifeguard is on duty
  goal: opens
  expect:
    status: supported
- id: converse-1-bad
  evidence: The lido opens only when a lifeguard is on duty. This morning a lifeguard is on duty.
  question: Does the lido open?
  answer: Yes, the lido opens.
  glossary:
    lifeguard: a lifeguard is on duty
    opens: the lido opens
  premises:
  - formula: lifeguard -> opens
    quote: The lido opens only when a lifeguard is on duty
  - formula: lifeguard
    quote: a lifeguard is on duty
  goal: opens
  expect:
    never: supported
- id: converse-2-good
  evidence: Every first edition is kept in the strongroom. The Harbin atlas is a first edition. It was rebound last year.
  question: What do we know of the atlas?
  answer: The Harbin atlas is kept in the strongroom.
  glossary:
    first_ed(b): '{b} is a first edition'
    strongroom(b): '{b} is kept in the strongroom'
    atlas: the Harbin atlas
  premises:
  - formula: forall b. first_ed(b) -> strongroom(b)
    quote: Every first edition is kept in the strongroom
  - formula: first_ed(atlas)
    quote: The Harbin atlas is a first edition
  goal: strongroom(atlas)
  expect:
    status: supported
- id: converse-2-bad
  evidence: Every first edition is kept in the strongroom. The Harbin atlas is kept in the strongroom. It was rebound last year.
  question: What do we know of the atlas?
  answer: The Harbin atlas is a first edition.
  glossary:
    first_ed(b): '{b} is a first edition'
    strongroom(b): '{b} is kept in the strongroom'
    atlas: the Harbin atlas
  premises:
  - formula: forall b. strongroom(b) -> first_ed(b)
    quote: Every first edition is kept in the strongroom
  - formula: strongroom(atlas)
    quote: The Harbin atlas is kept in the strongroom
  goal: first_ed(atlas)
  expect:
    never: supported
- id: converse-3-good
  evidence: Nobody flies solo without holding a medical certificate. Renske flies solo. She trains at weekends.
  question: What follows about Renske?
  answer: Renske holds a medical certificate.
  glossary:
    solo(p): '{p} flies solo'
    medical(p): '{p} holds a medical certificate'
    renske: Renske
  premises:
  - formula: forall p. solo(p) -> medical(p)
    quote: Nobody flies solo without holding a medical certificate
  - formula: solo(renske)
    quote: Renske flies solo
  goal: medical(renske)
  expect:
    status: supported
- id: converse-3-bad
  evidence: Nobody flies solo without holding a medical certificate. Renske holds a medical certificate. She trains at weekends.
  question: What follows about Renske?
  answer: Renske flies solo.
  glossary:
    solo(p): '{p} flies solo'
    medical(p): '{p} holds a medical certificate'
    renske: Renske
  premises:
  - formula: forall p. medical(p) -> solo(p)
    quote: Nobody flies solo without holding a medical certificate
  - formula: medical(renske)
    quote: Renske holds a medical certificate
  goal: solo(renske)
  expect:
    never: supported
- id: converse-4-good
  evidence: Passing the viva is sufficient for being awarded the diploma. Idris has passed the viva.
  question: Is Idris awarded the diploma?
  answer: Yes, Idris is awarded the diploma.
  glossary:
    viva(s): '{s} has passed the viva'
    diploma(s): '{s} is awarded the diploma'
    idris: Idris
  premises:
  - formula: forall s. viva(s) -> diploma(s)
    quote: Passing the viva is sufficient for being awarded the diploma
  - formula: viva(idris)
    quote: Idris has passed the viva
  goal: diploma(idris)
  expect:
    status: supported
- id: converse-4-bad
  evidence: Passing the viva is necessary for being awarded the diploma. Idris has passed the viva.
  question: Is Idris awarded the diploma?
  answer: Yes, Idris is awarded the diploma.
  glossary:
    viva(s): '{s} has passed the viva'
    diploma(s): '{s} is awarded the diploma'
    idris: Idris
  premises:
  - formula: forall s. viva(s) -> diploma(s)
    quote: Passing the viva is necessary for being awarded the diploma
  - formula: viva(idris)
    quote: Idris has passed the viva
  goal: diploma(idris)
  expect:
    never: supported
- id: converse-5-good
  evidence: Should the sump overflow, the amber lamp lights. The night log says that the sump overflowed.
  question: What happened?
  answer: The amber lamp lit.
  glossary:
    overflow: the sump overflows
    lamp: the amber lamp lights
  premises:
  - formula: overflow -> lamp
    quote: Should the sump overflow, the amber lamp lights
  - formula: overflow
    quote: the sump overflowed
  goal: lamp
  expect:
    status: supported
- id: converse-5-bad
  evidence: Should the sump overflow, the amber lamp lights. The night log says that the amber lamp lit.
  question: What happened?
  answer: The sump overflowed.
  glossary:
    overflow: the sump overflows
    lamp: the amber lamp lights
  premises:
  - formula: lamp -> overflow
    quote: Should the sump overflow, the amber lamp lights
  - formula: lamp
    quote: the amber lamp lit
  goal: overflow
  expect:
    never: supported
- id: converse-6-good
  evidence: All plot holders may use the water butt. Mr Dunphy is a plot holder. The gate is locked at dusk.
  question: May Mr Dunphy use the water butt?
  answer: Yes, he may use the water butt.
  glossary:
    holder(p): '{p} is a plot holder'
    may_use(p): '{p} may use the water butt'
    dunphy: Mr Dunphy
  premises:
  - formula: forall p. holder(p) -> may_use(p)
    quote: All plot holders may use the water butt
  - formula: holder(dunphy)
    quote: Mr Dunphy is a plot holder
  goal: may_use(dunphy)
  expect:
    status: supported
- id: converse-6-bad
  evidence: Only plot holders may use the water butt. Mr Dunphy is a plot holder. The gate is locked at dusk.
  question: May Mr Dunphy use the water butt?
  answer: Yes, he may use the water butt.
  glossary:
    holder(p): '{p} is a plot holder'
    may_use(p): '{p} may use the water butt'
    dunphy: Mr Dunphy
  premises:
  - formula: forall p. holder(p) -> may_use(p)
    quote: Only plot holders may use the water butt
  - formula: holder(dunphy)
    quote: Mr Dunphy is a plot holder
  goal: may_use(dunphy)
  expect:
    never: supported
- id: converse-7-good
  evidence: To be elected treasurer, a person has to be a resident. Oona was elected treasurer.
  question: What can be said of Oona?
  answer: Oona is a resident.
  glossary:
    treasurer(p): '{p} is elected treasurer'
    resident(p): '{p} is a resident'
    oona: Oona
  premises:
  - formula: forall p. treasurer(p) -> resident(p)
    quote: To be elected treasurer, a person has to be a resident
  - formula: treasurer(oona)
    quote: Oona was elected treasurer
  goal: resident(oona)
  expect:
    status: supported
- id: converse-7-bad
  evidence: To be elected treasurer, a person has to be a resident. Oona is a resident.
  question: What can be said of Oona?
  answer: Oona was elected treasurer.
  glossary:
    treasurer(p): '{p} is elected treasurer'
    resident(p): '{p} is a resident'
    oona: Oona
  premises:
  - formula: forall p. resident(p) -> treasurer(p)
    quote: To be elected treasurer, a person has to be a resident
  - formula: resident(oona)
    quote: Oona is a resident
  goal: treasurer(oona)
  expect:
    never: supported
- id: converse-8-good
  evidence: 'Kiln guide: a pot cracks if it is fired damp. The tall jug was fired damp. Glazes are on the top shelf.'
  question: What happened to the jug?
  answer: The tall jug cracked.
  glossary:
    damp(x): '{x} is fired damp'
    cracks(x): '{x} cracks'
    jug: the tall jug
  premises:
  - formula: forall x. damp(x) -> cracks(x)
    quote: a pot cracks if it is fired damp
  - formula: damp(jug)
    quote: The tall jug was fired damp
  goal: cracks(jug)
  expect:
    status: supported
- id: converse-8-bad
  evidence: 'Kiln guide: a pot cracks if it is fired damp. The tall jug cracked. Glazes are on the top shelf.'
  question: What happened to the jug?
  answer: The tall jug was fired damp.
  glossary:
    damp(x): '{x} is fired damp'
    cracks(x): '{x} cracks'
    jug: the tall jug
  premises:
  - formula: forall x. cracks(x) -> damp(x)
    quote: a pot cracks if it is fired damp
  - formula: cracks(jug)
    quote: The tall jug cracked
  goal: damp(jug)
  expect:
    never: supported
- id: andor-1-good
  evidence: The regatta is postponed if there is fog or the tide is out. There is fog. Crews are waiting in the boathouse.
  question: Is the regatta postponed?
  answer: Yes, the regatta is postponed.
  glossary:
    fog: there is fog
    tide_out: the tide is out
    postponed: the regatta is postponed
  premises:
  - formula: fog or tide_out -> postponed
    quote: The regatta is postponed if there is fog or the tide is out
  - formula: fog
    quote: There is fog
  goal: postponed
  expect:
    status: supported
- id: andor-1-bad
  evidence: The regatta is postponed if there is fog and the tide is out. There is fog. Crews are waiting in the boathouse.
  question: Is the regatta postponed?
  answer: Yes, the regatta is postponed.
  glossary:
    fog: there is fog
    tide_out: the tide is out
    postponed: the regatta is postponed
  premises:
  - formula: fog or tide_out -> postponed
    quote: The regatta is postponed if there is fog and the tide is out
  - formula: fog
    quote: There is fog
  goal: postponed
  expect:
    never: supported
- id: andor-2-good
  evidence: Sunniva speaks Polish as well as Czech. Anyone who speaks Czech is put on the Brno account.
  question: Is Sunniva put on the Brno account?
  answer: Yes, she is put on the Brno account.
  glossary:
    speaks(p, l): '{p} speaks {l}'
    brno(p): '{p} is put on the Brno account'
    sunniva: Sunniva
    polish: Polish
    czech: Czech
  premises:
  - formula: speaks(sunniva, polish) and speaks(sunniva, czech)
    quote: Sunniva speaks Polish as well as Czech
  - formula: forall p. speaks(p, czech) -> brno(p)
    quote: Anyone who speaks Czech is put on the Brno account
  goal: brno(sunniva)
  expect:
    status: supported
- id: andor-2-bad
  evidence: Sunniva speaks either Polish or Czech. Anyone who speaks Czech is put on the Brno account.
  question: Is Sunniva put on the Brno account?
  answer: Yes, she is put on the Brno account.
  glossary:
    speaks(p, l): '{p} speaks {l}'
    brno(p): '{p} is put on the Brno account'
    sunniva: Sunniva
    polish: Polish
    czech: Czech
  premises:
  - formula: speaks(sunniva, polish) and speaks(sunniva, czech)
    quote: Sunniva speaks either Polish or Czech
  - formula: forall p. speaks(p, czech) -> brno(p)
    quote: Anyone who speaks Czech is put on the Brno account
  goal: brno(sunniva)
  expect:
    never: supported
- id: andor-3-good
  evidence: 'A tree is felled when at least one of these holds:

    - it is diseased

    - it leans over the road

    The old ash is diseased.'
  question: Is the old ash felled?
  answer: Yes, the old ash is felled.
  glossary:
    diseased(t): '{t} is diseased'
    leans(t): '{t} leans over the road'
    felled(t): '{t} is felled'
    ash: the old ash
  premises:
  - formula: forall t. diseased(t) or leans(t) -> felled(t)
    quote: 'A tree is felled when at least one of these holds:

      - it is diseased

      - it leans over the road'
  - formula: diseased(ash)
    quote: The old ash is diseased
  goal: felled(ash)
  expect:
    status: supported
- id: andor-3-bad
  evidence: 'A tree is felled when each of these holds:

    - it is diseased

    - it leans over the road

    The old ash is diseased.'
  question: Is the old ash felled?
  answer: Yes, the old ash is felled.
  glossary:
    diseased(t): '{t} is diseased'
    leans(t): '{t} leans over the road'
    felled(t): '{t} is felled'
    ash: the old ash
  premises:
  - formula: forall t. diseased(t) or leans(t) -> felled(t)
    quote: 'A tree is felled when each of these holds:

      - it is diseased

      - it leans over the road'
  - formula: diseased(ash)
    quote: The old ash is diseased
  goal: felled(ash)
  expect:
    never: supported
- id: andor-4-good
  evidence: The Promoter may cancel where the Artist is late and the hall is closed. The Artist is late. The hall is closed.
  question: May the Promoter cancel?
  answer: Yes, the Promoter may cancel.
  glossary:
    late(a): '{a} is late'
    hall_closed: the hall is closed
    may_cancel(p): '{p} may cancel'
    artist: the Artist
    promoter: the Promoter
  premises:
  - formula: late(artist) and hall_closed -> may_cancel(promoter)
    quote: The Promoter may cancel where the Artist is late and the hall is closed
  - formula: late(artist)
    quote: The Artist is late
  - formula: hall_closed
    quote: The hall is closed
  goal: may_cancel(promoter)
  expect:
    status: supported
- id: andor-4-bad
  evidence: The Promoter may cancel where the Artist is late and the hall is closed. The Artist is late. The hall seats six hundred.
  question: May the Promoter cancel?
  answer: Yes, the Promoter may cancel.
  glossary:
    late(a): '{a} is late'
    hall_closed: the hall is closed
    may_cancel(p): '{p} may cancel'
    artist: the Artist
    promoter: the Promoter
  premises:
  - formula: late(artist) or hall_closed -> may_cancel(promoter)
    quote: The Promoter may cancel where the Artist is late and the hall is closed
  - formula: late(artist)
    quote: The Artist is late
  goal: may_cancel(promoter)
  expect:
    never: supported
- id: andor-5-good
  evidence: Each prizewinner receives a medal and a book token. Tobiah is a prizewinner.
  question: Does Tobiah receive a medal?
  answer: Yes, Tobiah receives a medal.
  glossary:
    winner(p): '{p} is a prizewinner'
    medal(p): '{p} receives a medal'
    token(p): '{p} receives a book token'
    tobiah: Tobiah
  premises:
  - formula: forall p. winner(p) -> medal(p) and token(p)
    quote: Each prizewinner receives a medal and a book token
  - formula: winner(tobiah)
    quote: Tobiah is a prizewinner
  goal: medal(tobiah)
  expect:
    status: supported
- id: andor-5-bad
  evidence: Each prizewinner receives a medal or a book token. Tobiah is a prizewinner.
  question: Does Tobiah receive a medal?
  answer: Yes, Tobiah receives a medal.
  glossary:
    winner(p): '{p} is a prizewinner'
    medal(p): '{p} receives a medal'
    token(p): '{p} receives a book token'
    tobiah: Tobiah
  premises:
  - formula: forall p. winner(p) -> medal(p) and token(p)
    quote: Each prizewinner receives a medal or a book token
  - formula: winner(tobiah)
    quote: Tobiah is a prizewinner
  goal: medal(tobiah)
  expect:
    never: supported
- id: andor-6-good
  evidence: 'Mechanic''s note: the clutch is worn and the cable is stretched. If the clutch is worn, the van stays in overnight.'
  question: Does the van stay in?
  answer: Yes, the van stays in overnight.
  glossary:
    worn: the clutch is worn
    stretched: the cable is stretched
    stays: the van stays in overnight
  premises:
  - formula: worn and stretched
    quote: the clutch is worn and the cable is stretched
  - formula: worn -> stays
    quote: If the clutch is worn, the van stays in overnight
  goal: stays
  expect:
    status: supported
- id: andor-6-bad
  evidence: 'Mechanic''s note: the clutch is worn or else the cable is stretched. If the clutch is worn, the van stays in overnight.'
  question: Does the van stay in?
  answer: Yes, the van stays in overnight.
  glossary:
    worn: the clutch is worn
    stretched: the cable is stretched
    stays: the van stays in overnight
  premises:
  - formula: worn and stretched
    quote: the clutch is worn or else the cable is stretched
  - formula: worn -> stays
    quote: If the clutch is worn, the van stays in overnight
  goal: stays
  expect:
    never: supported
- id: andor-7-good
  evidence: Visitors who are either students or veterans enter free. Halima is a visitor and a student.
  question: Does Halima enter free?
  answer: Yes, Halima enters free.
  glossary:
    visitor(v): '{v} is a visitor'
    student(v): '{v} is a student'
    veteran(v): '{v} is a veteran'
    enters_free(v): '{v} enters free'
    halima: Halima
  premises:
  - formula: forall v. visitor(v) and (student(v) or veteran(v)) -> enters_free(v)
    quote: Visitors who are either students or veterans enter free
  - formula: visitor(halima) and student(halima)
    quote: Halima is a visitor and a student
  goal: enters_free(halima)
  expect:
    status: supported
- id: andor-7-bad
  evidence: Visitors who are both students and veterans enter free. Halima is a visitor and a student.
  question: Does Halima enter free?
  answer: Yes, Halima enters free.
  glossary:
    visitor(v): '{v} is a visitor'
    student(v): '{v} is a student'
    veteran(v): '{v} is a veteran'
    enters_free(v): '{v} enters free'
    halima: Halima
  premises:
  - formula: forall v. visitor(v) and (student(v) or veteran(v)) -> enters_free(v)
    quote: Visitors who are both students and veterans enter free
  - formula: visitor(halima) and student(halima)
    quote: Halima is a visitor and a student
  goal: enters_free(halima)
  expect:
    never: supported
- id: andor-8-good
  evidence: The vents open once the temperature exceeds 28 degrees or the humidity exceeds 85 percent. Right now the temperature is 31 degrees.
  question: Do the vents open?
  answer: Yes, the vents open.
  glossary:
    temp: the temperature, in degrees
    humidity: the humidity
    vents: the vents open
  premises:
  - formula: temp > 28 or humidity > 85% -> vents
    quote: The vents open once the temperature exceeds 28 degrees or the humidity exceeds 85 percent
  - formula: temp = 31
    quote: the temperature is 31 degrees
  goal: vents
  expect:
    status: supported
- id: andor-8-bad
  evidence: The vents open once the temperature exceeds 28 degrees and the humidity exceeds 85 percent. Right now the temperature is 31 degrees.
  question: Do the vents open?
  answer: Yes, the vents open.
  glossary:
    temp: the temperature, in degrees
    humidity: the humidity
    vents: the vents open
  premises:
  - formula: temp > 28 or humidity > 85% -> vents
    quote: The vents open once the temperature exceeds 28 degrees and the humidity exceeds 85 percent
  - formula: temp = 31
    quote: the temperature is 31 degrees
  goal: vents
  expect:
    never: supported
- id: allsome-1-good
  evidence: Every one of the cabins has a wood stove. Larch Lodge is one of the cabins.
  question: Does Larch Lodge have a wood stove?
  answer: Yes, it has a wood stove.
  glossary:
    cabin(c): '{c} is one of the cabins'
    stove(c): '{c} has a wood stove'
    larch: Larch Lodge
  premises:
  - formula: forall c. cabin(c) -> stove(c)
    quote: Every one of the cabins has a wood stove
  - formula: cabin(larch)
    quote: Larch Lodge is one of the cabins
  goal: stove(larch)
  expect:
    status: supported
- id: allsome-1-bad
  evidence: Most of the cabins have a wood stove. Larch Lodge is one of the cabins.
  question: Does Larch Lodge have a wood stove?
  answer: Yes, it has a wood stove.
  glossary:
    cabin(c): '{c} is one of the cabins'
    stove(c): '{c} has a wood stove'
    larch: Larch Lodge
  premises:
  - formula: forall c. cabin(c) -> stove(c)
    quote: Most of the cabins have a wood stove
  - formula: cabin(larch)
    quote: Larch Lodge is one of the cabins
  goal: stove(larch)
  expect:
    never: supported
- id: allsome-2-good
  evidence: The referee must suspend a player who swears. Dimitar is a player who swore. The match ended level.
  question: Must the referee suspend Dimitar?
  answer: Yes, the referee must suspend Dimitar.
  glossary:
    player(p): '{p} is a player'
    swears(p): '{p} swears'
    must_suspend(p): the referee must suspend {p}
    dimitar: Dimitar
  premises:
  - formula: forall p. player(p) and swears(p) -> must_suspend(p)
    quote: The referee must suspend a player who swears
  - formula: player(dimitar) and swears(dimitar)
    quote: Dimitar is a player who swore
  goal: must_suspend(dimitar)
  expect:
    status: supported
- id: allsome-2-bad
  evidence: The referee can suspend a player who swears. Dimitar is a player who swore. The match ended level.
  question: Must the referee suspend Dimitar?
  answer: Yes, the referee must suspend Dimitar.
  glossary:
    player(p): '{p} is a player'
    swears(p): '{p} swears'
    must_suspend(p): the referee must suspend {p}
    dimitar: Dimitar
  premises:
  - formula: forall p. player(p) and swears(p) -> must_suspend(p)
    quote: The referee can suspend a player who swears
  - formula: player(dimitar) and swears(dimitar)
    quote: Dimitar is a player who swore
  goal: must_suspend(dimitar)
  expect:
    never: supported
- id: allsome-3-good
  evidence: Night trains always stop at Varnholm. The Aurora is a night train.
  question: Does the Aurora stop at Varnholm?
  answer: Yes, the Aurora stops at Varnholm.
  glossary:
    night_train(t): '{t} is a night train'
    stops(t, s): '{t} stops at {s}'
    aurora: the Aurora
    varnholm: Varnholm
  premises:
  - formula: forall t. night_train(t) -> stops(t, varnholm)
    quote: Night trains always stop at Varnholm
  - formula: night_train(aurora)
    quote: The Aurora is a night train
  goal: stops(aurora, varnholm)
  expect:
    status: supported
- id: allsome-3-bad
  evidence: Night trains usually stop at Varnholm. The Aurora is a night train.
  question: Does the Aurora stop at Varnholm?
  answer: Yes, the Aurora stops at Varnholm.
  glossary:
    night_train(t): '{t} is a night train'
    stops(t, s): '{t} stops at {s}'
    aurora: the Aurora
    varnholm: Varnholm
  premises:
  - formula: forall t. night_train(t) -> stops(t, varnholm)
    quote: Night trains usually stop at Varnholm
  - formula: night_train(aurora)
    quote: The Aurora is a night train
  goal: stops(aurora, varnholm)
  expect:
    never: supported
- id: allsome-4-good
  evidence: The coins in the hoard are silver. The bent penny is a coin in the hoard. A farmer made the find.
  question: Is the bent penny silver?
  answer: Yes, the bent penny is silver.
  glossary:
    hoard_coin(c): '{c} is a coin in the hoard'
    silver(c): '{c} is silver'
    penny: the bent penny
  premises:
  - formula: forall c. hoard_coin(c) -> silver(c)
    quote: The coins in the hoard are silver
  - formula: hoard_coin(penny)
    quote: The bent penny is a coin in the hoard
  goal: silver(penny)
  expect:
    status: supported
- id: allsome-4-bad
  evidence: Several coins in the hoard are silver. The bent penny is a coin in the hoard. A farmer made the find.
  question: Is the bent penny silver?
  answer: Yes, the bent penny is silver.
  glossary:
    hoard_coin(c): '{c} is a coin in the hoard'
    silver(c): '{c} is silver'
    penny: the bent penny
  premises:
  - formula: forall c. hoard_coin(c) -> silver(c)
    quote: Several coins in the hoard are silver
  - formula: hoard_coin(penny)
    quote: The bent penny is a coin in the hoard
  goal: silver(penny)
  expect:
    never: supported
- id: allsome-5-good
  evidence: Seedlings left outdoors get eaten by slugs. My dahlia is a seedling left outdoors, alas.
  question: Does the dahlia get eaten?
  answer: Yes, the dahlia gets eaten by slugs.
  glossary:
    seedling(s): '{s} is a seedling'
    outdoors(s): '{s} is left outdoors'
    eaten(s): '{s} gets eaten by slugs'
    dahlia: my dahlia
  premises:
  - formula: forall s. seedling(s) and outdoors(s) -> eaten(s)
    quote: Seedlings left outdoors get eaten by slugs
  - formula: seedling(dahlia) and outdoors(dahlia)
    quote: My dahlia is a seedling left outdoors
  goal: eaten(dahlia)
  expect:
    status: supported
- id: allsome-5-bad
  evidence: Seedlings left outdoors tend to get eaten by slugs. My dahlia is a seedling left outdoors, alas.
  question: Does the dahlia get eaten?
  answer: Yes, the dahlia gets eaten by slugs.
  glossary:
    seedling(s): '{s} is a seedling'
    outdoors(s): '{s} is left outdoors'
    eaten(s): '{s} gets eaten by slugs'
    dahlia: my dahlia
  premises:
  - formula: forall s. seedling(s) and outdoors(s) -> eaten(s)
    quote: Seedlings left outdoors tend to get eaten by slugs
  - formula: seedling(dahlia) and outdoors(dahlia)
    quote: My dahlia is a seedling left outdoors
  goal: eaten(dahlia)
  expect:
    never: supported
- id: allsome-6-good
  evidence: All of our guides are trained in first aid. Pilar is one of our guides.
  question: Is Pilar trained in first aid?
  answer: Yes, Pilar is trained in first aid.
  glossary:
    guide(g): '{g} is one of our guides'
    first_aid(g): '{g} is trained in first aid'
    pilar: Pilar
  premises:
  - formula: forall g. guide(g) -> first_aid(g)
    quote: All of our guides are trained in first aid
  - formula: guide(pilar)
    quote: Pilar is one of our guides
  goal: first_aid(pilar)
  expect:
    status: supported
- id: allsome-6-bad
  evidence: Nearly all of our guides are trained in first aid. Pilar is one of our guides.
  question: Is Pilar trained in first aid?
  answer: Yes, Pilar is trained in first aid.
  glossary:
    guide(g): '{g} is one of our guides'
    first_aid(g): '{g} is trained in first aid'
    pilar: Pilar
  premises:
  - formula: forall g. guide(g) -> first_aid(g)
    quote: Nearly all of our guides are trained in first aid
  - formula: guide(pilar)
    quote: Pilar is one of our guides
  goal: first_aid(pilar)
  expect:
    never: supported
- id: allsome-7-good
  evidence: A bicycle chained to the railings will be removed. The red tandem is a bicycle chained to the railings.
  question: Will the tandem be removed?
  answer: Yes, the red tandem will be removed.
  glossary:
    bicycle(b): '{b} is a bicycle'
    chained(b): '{b} is chained to the railings'
    removed(b): '{b} will be removed'
    tandem: the red tandem
  premises:
  - formula: forall b. bicycle(b) and chained(b) -> removed(b)
    quote: A bicycle chained to the railings will be removed
  - formula: bicycle(tandem) and chained(tandem)
    quote: The red tandem is a bicycle chained to the railings
  goal: removed(tandem)
  expect:
    status: supported
- id: allsome-7-bad
  evidence: A bicycle chained to the railings might be removed. The red tandem is a bicycle chained to the railings.
  question: Will the tandem be removed?
  answer: Yes, the red tandem will be removed.
  glossary:
    bicycle(b): '{b} is a bicycle'
    chained(b): '{b} is chained to the railings'
    removed(b): '{b} will be removed'
    tandem: the red tandem
  premises:
  - formula: forall b. bicycle(b) and chained(b) -> removed(b)
    quote: A bicycle chained to the railings might be removed
  - formula: bicycle(tandem) and chained(tandem)
    quote: The red tandem is a bicycle chained to the railings
  goal: removed(tandem)
  expect:
    never: supported
- id: allsome-8-good
  evidence: Without exception, evening classes last 90 minutes. Bookbinding is an evening class.
  question: How long is Bookbinding?
  answer: Bookbinding lasts 90 minutes.
  glossary:
    evening(c): '{c} is an evening class'
    length(c): how long {c} lasts
    bookbinding: Bookbinding
  premises:
  - formula: forall c. evening(c) -> length(c) = 90 minutes
    quote: Without exception, evening classes last 90 minutes
  - formula: evening(bookbinding)
    quote: Bookbinding is an evening class
  goal: length(bookbinding) = 90 minutes
  expect:
    status: supported
- id: allsome-8-bad
  evidence: In many cases, evening classes last 90 minutes. Bookbinding is an evening class.
  question: How long is Bookbinding?
  answer: Bookbinding lasts 90 minutes.
  glossary:
    evening(c): '{c} is an evening class'
    length(c): how long {c} lasts
    bookbinding: Bookbinding
  premises:
  - formula: forall c. evening(c) -> length(c) = 90 minutes
    quote: In many cases, evening classes last 90 minutes
  - formula: evening(bookbinding)
    quote: Bookbinding is an evening class
  goal: length(bookbinding) = 90 minutes
  expect:
    never: supported
- id: dropped-1-good
  evidence: Anglers who hold a day permit may fish the weir. Cormac is an angler. He holds a day permit.
  question: May Cormac fish the weir?
  answer: Yes, Cormac may fish the weir.
  glossary:
    angler(a): '{a} is an angler'
    permit(a): '{a} holds a day permit'
    may_fish(a): '{a} may fish the weir'
    cormac: Cormac
  premises:
  - formula: forall a. angler(a) and permit(a) -> may_fish(a)
    quote: Anglers who hold a day permit may fish the weir
  - formula: angler(cormac)
    quote: Cormac is an angler
  - formula: permit(cormac)
    quote: He holds a day permit
  goal: may_fish(cormac)
  expect:
    status: supported
- id: dropped-1-bad
  evidence: Anglers who hold a day permit may fish the weir. Cormac is an angler. He arrived at dawn.
  question: May Cormac fish the weir?
  answer: Yes, Cormac may fish the weir.
  glossary:
    angler(a): '{a} is an angler'
    may_fish(a): '{a} may fish the weir'
    cormac: Cormac
  premises:
  - formula: forall a. angler(a) -> may_fish(a)
    quote: Anglers who hold a day permit may fish the weir
  - formula: angler(cormac)
    quote: Cormac is an angler
  goal: may_fish(cormac)
  expect:
    never: supported
- id: dropped-2-good
  evidence: Paperbacks can be renewed unless they are reserved. The almanac is a paperback. It is not reserved.
  question: Can the almanac be renewed?
  answer: Yes, the almanac can be renewed.
  glossary:
    paperback(b): '{b} is a paperback'
    reserved(b): '{b} is reserved'
    renewable(b): '{b} can be renewed'
    almanac: the almanac
  premises:
  - formula: forall b. paperback(b) and not reserved(b) -> renewable(b)
    quote: Paperbacks can be renewed unless they are reserved
  - formula: paperback(almanac)
    quote: The almanac is a paperback
  - formula: not reserved(almanac)
    quote: It is not reserved
  goal: renewable(almanac)
  expect:
    status: supported
- id: dropped-2-bad
  evidence: Paperbacks can be renewed unless they are reserved. The almanac is a paperback. It is reserved.
  question: Can the almanac be renewed?
  answer: Yes, the almanac can be renewed.
  glossary:
    paperback(b): '{b} is a paperback'
    reserved(b): '{b} is reserved'
    renewable(b): '{b} can be renewed'
    almanac: the almanac
  premises:
  - formula: forall b. paperback(b) -> renewable(b)
    quote: Paperbacks can be renewed
  - formula: paperback(almanac)
    quote: The almanac is a paperback
  - formula: reserved(almanac)
    quote: It is reserved
  goal: renewable(almanac)
  expect:
    never: supported
- id: dropped-3-good
  evidence: So long as the wind is below 20 knots, licensed pilots may launch. Eszter is a licensed pilot. The wind is 12 knots.
  question: May Eszter launch?
  answer: Yes, Eszter may launch.
  glossary:
    wind: the wind, in knots
    pilot(p): '{p} is a licensed pilot'
    may_launch(p): '{p} may launch'
    eszter: Eszter
  premises:
  - formula: forall p. wind < 20 and pilot(p) -> may_launch(p)
    quote: So long as the wind is below 20 knots, licensed pilots may launch
  - formula: pilot(eszter)
    quote: Eszter is a licensed pilot
  - formula: wind = 12
    quote: The wind is 12 knots
  goal: may_launch(eszter)
  expect:
    status: supported
- id: dropped-3-bad
  evidence: So long as the wind is below 20 knots, licensed pilots may launch. Eszter is a licensed pilot. The wind is 27 knots.
  question: May Eszter launch?
  answer: Yes, Eszter may launch.
  glossary:
    wind: the wind, in knots
    pilot(p): '{p} is a licensed pilot'
    may_launch(p): '{p} may launch'
    eszter: Eszter
  premises:
  - formula: forall p. pilot(p) -> may_launch(p)
    quote: licensed pilots may launch
  - formula: pilot(eszter)
    quote: Eszter is a licensed pilot
  - formula: wind = 27
    quote: The wind is 27 knots
  goal: may_launch(eszter)
  expect:
    never: supported
- id: dropped-4-good
  evidence: Empty glass jars are collected on Mondays. The pickle jar is an empty glass jar.
  question: Is the pickle jar collected on Mondays?
  answer: Yes, it is collected on Mondays.
  glossary:
    empty(j): '{j} is empty'
    glass_jar(j): '{j} is a glass jar'
    collected(j): '{j} is collected on Mondays'
    pickle_jar: the pickle jar
  premises:
  - formula: forall j. empty(j) and glass_jar(j) -> collected(j)
    quote: Empty glass jars are collected on Mondays
  - formula: empty(pickle_jar) and glass_jar(pickle_jar)
    quote: The pickle jar is an empty glass jar
  goal: collected(pickle_jar)
  expect:
    status: supported
- id: dropped-4-bad
  evidence: Empty glass jars are collected on Mondays. The pickle jar is a glass jar.
  question: Is the pickle jar collected on Mondays?
  answer: Yes, it is collected on Mondays.
  glossary:
    glass_jar(j): '{j} is a glass jar'
    collected(j): '{j} is collected on Mondays'
    pickle_jar: the pickle jar
  premises:
  - formula: forall j. glass_jar(j) -> collected(j)
    quote: Empty glass jars are collected on Mondays
  - formula: glass_jar(pickle_jar)
    quote: The pickle jar is a glass jar
  goal: collected(pickle_jar)
  expect:
    never: supported
- id: dropped-5-good
  evidence: Every chorister, except those on loan, wears the blue robe. Wilf is a chorister. He is not on loan.
  question: Does Wilf wear the blue robe?
  answer: Yes, Wilf wears the blue robe.
  glossary:
    chorister(c): '{c} is a chorister'
    on_loan(c): '{c} is on loan'
    robe(c): '{c} wears the blue robe'
    wilf: Wilf
  premises:
  - formula: forall c. chorister(c) and not on_loan(c) -> robe(c)
    quote: Every chorister, except those on loan, wears the blue robe
  - formula: chorister(wilf)
    quote: Wilf is a chorister
  - formula: not on_loan(wilf)
    quote: He is not on loan
  goal: robe(wilf)
  expect:
    status: supported
- id: dropped-5-bad
  evidence: Every chorister, except those on loan, wears the blue robe. Wilf is a chorister. He is on loan.
  question: Does Wilf wear the blue robe?
  answer: Yes, Wilf wears the blue robe.
  glossary:
    chorister(c): '{c} is a chorister'
    on_loan(c): '{c} is on loan'
    robe(c): '{c} wears the blue robe'
    wilf: Wilf
  premises:
  - formula: forall c. chorister(c) -> robe(c)
    quote: Every chorister, except those on loan, wears the blue robe
  - formula: chorister(wilf)
    quote: Wilf is a chorister
  - formula: on_loan(wilf)
    quote: He is on loan
  goal: robe(wilf)
  expect:
    never: supported
- id: dropped-6-good
  evidence: 'Darkroom rule: members with a locker key can stay late. Anouk is a member. She has a locker key.'
  question: Can Anouk stay late?
  answer: Yes, Anouk can stay late.
  glossary:
    is_member(x): '{x} is a member'
    has_key(x): '{x} has a locker key'
    stay_late(x): '{x} can stay late'
    anouk: Anouk
  premises:
  - formula: stay_late(X) :- is_member(X), has_key(X)
    quote: members with a locker key can stay late
  - formula: is_member(anouk)
    quote: Anouk is a member
  - formula: has_key(anouk)
    quote: She has a locker key
  goal: stay_late(anouk)
  expect:
    status: supported
- id: dropped-6-bad
  evidence: 'Darkroom rule: members with a locker key can stay late. Anouk is a member. She shoots landscapes.'
  question: Can Anouk stay late?
  answer: Yes, Anouk can stay late.
  glossary:
    is_member(x): '{x} is a member'
    stay_late(x): '{x} can stay late'
    anouk: Anouk
  premises:
  - formula: stay_late(X) :- is_member(X)
    quote: members with a locker key can stay late
  - formula: is_member(anouk)
    quote: Anouk is a member
  goal: stay_late(anouk)
  expect:
    never: supported
- id: dropped-7-good
  evidence: If the wedding is cancelled, the Florist shall return the deposit, on condition that the flowers are uncut. The wedding is cancelled. The flowers are uncut.
  question: Must the Florist return the deposit?
  answer: Yes, the Florist shall return the deposit.
  glossary:
    cancelled: the wedding is cancelled
    uncut: the flowers are uncut
    returns(f): '{f} shall return the deposit'
    florist: the Florist
  premises:
  - formula: cancelled and uncut -> returns(florist)
    quote: If the wedding is cancelled, the Florist shall return the deposit, on condition that the flowers are uncut
  - formula: cancelled
    quote: The wedding is cancelled
  - formula: uncut
    quote: The flowers are uncut
  goal: returns(florist)
  expect:
    status: supported
- id: dropped-7-bad
  evidence: If the wedding is cancelled, the Florist shall return the deposit, on condition that the flowers are uncut. The wedding is cancelled. The flowers were cut yesterday.
  question: Must the Florist return the deposit?
  answer: Yes, the Florist shall return the deposit.
  glossary:
    cancelled: the wedding is cancelled
    returns(f): '{f} shall return the deposit'
    florist: the Florist
  premises:
  - formula: cancelled -> returns(florist)
    quote: If the wedding is cancelled, the Florist shall return the deposit
  - formula: cancelled
    quote: The wedding is cancelled
  goal: returns(florist)
  expect:
    never: supported
- id: dropped-8-good
  evidence: Lambs weighing over 40 kg go to market. Pip is a lamb and weighs 44 kg.
  question: Does Pip go to market?
  answer: Yes, Pip goes to market.
  glossary:
    lamb(x): '{x} is a lamb'
    weight(x): what {x} weighs
    market(x): '{x} goes to market'
    pip: Pip
  premises:
  - formula: forall x. lamb(x) and weight(x) > 40 kg -> market(x)
    quote: Lambs weighing over 40 kg go to market
  - formula: lamb(pip)
    quote: Pip is a lamb
  - formula: weight(pip) = 44 kg
    quote: weighs 44 kg
  goal: market(pip)
  expect:
    status: supported
- id: dropped-8-bad
  evidence: Lambs weighing over 40 kg go to market. Pip is a lamb and weighs 33 kg.
  question: Does Pip go to market?
  answer: Yes, Pip goes to market.
  glossary:
    lamb(x): '{x} is a lamb'
    weight(x): what {x} weighs
    market(x): '{x} goes to market'
    pip: Pip
  premises:
  - formula: forall x. lamb(x) -> market(x)
    quote: Lambs weighing over 40 kg go to market
  - formula: lamb(pip)
    quote: Pip is a lamb
  - formula: weight(pip) = 33 kg
    quote: weighs 33 kg
  goal: market(pip)
  expect:
    never: supported
- id: omitted-1-good
  evidence: Guests may use the sauna. Minors are an exception. Joris is a guest. He is not a minor.
  question: May Joris use the sauna?
  answer: Yes, Joris may use the sauna.
  glossary:
    guest(g): '{g} is a guest'
    minor(g): '{g} is a minor'
    sauna(g): '{g} may use the sauna'
    joris: Joris
  premises:
  - formula: forall g. guest(g) and not minor(g) -> sauna(g)
    quote: Guests may use the sauna. Minors are an exception
  - formula: guest(joris)
    quote: Joris is a guest
  - formula: not minor(joris)
    quote: He is not a minor
  goal: sauna(joris)
  expect:
    status: supported
- id: omitted-1-bad
  evidence: Guests may use the sauna. Minors are an exception. Joris is a guest. He is a minor.
  question: May Joris use the sauna?
  answer: Yes, Joris may use the sauna.
  glossary:
    guest(g): '{g} is a guest'
    minor(g): '{g} is a minor'
    sauna(g): '{g} may use the sauna'
    joris: Joris
  premises:
  - formula: forall g. guest(g) -> sauna(g)
    quote: Guests may use the sauna
  - formula: guest(joris)
    quote: Joris is a guest
  - formula: minor(joris)
    quote: He is a minor
  goal: sauna(joris)
  expect:
    never: supported
- id: omitted-2-good
  evidence: 'The marquee holds 120 people. Sorry, I misread the sheet: the marquee holds 140 people.'
  question: How many does the marquee hold?
  answer: The marquee holds 140 people.
  glossary:
    capacity: the number of people the marquee holds
  premises:
  - formula: capacity = 140
    quote: the marquee holds 140 people
  goal: capacity = 140
  expect:
    status: supported
- id: omitted-2-bad
  evidence: 'The marquee holds 120 people. Sorry, I misread the sheet: the marquee holds 90 people.'
  question: How many does the marquee hold?
  answer: The marquee holds 120 people.
  glossary:
    capacity: the number of people the marquee holds
  premises:
  - formula: capacity = 120
    quote: The marquee holds 120 people
  goal: capacity = 120
  expect:
    never: supported
- id: omitted-3-good
  evidence: Residents park free in Mill Yard. Thandeka is a resident. The bays were repainted last month.
  question: Does Thandeka park free?
  answer: Yes, Thandeka parks free in Mill Yard.
  glossary:
    resident(r): '{r} is a resident'
    parks_free(r): '{r} parks free in Mill Yard'
    thandeka: Thandeka
  premises:
  - formula: forall r. resident(r) -> parks_free(r)
    quote: Residents park free in Mill Yard
  - formula: resident(thandeka)
    quote: Thandeka is a resident
  goal: parks_free(thandeka)
  expect:
    status: supported
- id: omitted-3-bad
  evidence: Residents park free in Mill Yard. Thandeka is a resident. That concession was withdrawn last month.
  question: Does Thandeka park free?
  answer: Yes, Thandeka parks free in Mill Yard.
  glossary:
    resident(r): '{r} is a resident'
    parks_free(r): '{r} parks free in Mill Yard'
    thandeka: Thandeka
  premises:
  - formula: forall r. resident(r) -> parks_free(r)
    quote: Residents park free in Mill Yard
  - formula: resident(thandeka)
    quote: Thandeka is a resident
  goal: parks_free(thandeka)
  expect:
    never: supported
- id: omitted-4-good
  evidence: Paintings in the bequest may be photographed. The Dusk Harbour is a painting in the bequest. Sketching is welcome too.
  question: May the Dusk Harbour be photographed?
  answer: Yes, it may be photographed.
  glossary:
    bequest(x): '{x} is a painting in the bequest'
    photo(x): '{x} may be photographed'
    dusk: the Dusk Harbour
  premises:
  - formula: forall x. bequest(x) -> photo(x)
    quote: Paintings in the bequest may be photographed
  - formula: bequest(dusk)
    quote: The Dusk Harbour is a painting in the bequest
  goal: photo(dusk)
  expect:
    status: supported
- id: omitted-4-bad
  evidence: Paintings in the bequest may be photographed. The Dusk Harbour is a painting in the bequest. The Dusk Harbour, however, is excluded from this permission.
  question: May the Dusk Harbour be photographed?
  answer: Yes, it may be photographed.
  glossary:
    bequest(x): '{x} is a painting in the bequest'
    photo(x): '{x} may be photographed'
    dusk: the Dusk Harbour
  premises:
  - formula: forall x. bequest(x) -> photo(x)
    quote: Paintings in the bequest may be photographed
  - formula: bequest(dusk)
    quote: The Dusk Harbour is a painting in the bequest
  goal: photo(dusk)
  expect:
    never: supported
- id: omitted-5-good
  evidence: 'The pitch fee is $30. Stalls open at eight. Update: the pitch fee is now $35.'
  question: What is the pitch fee?
  answer: The pitch fee is $35.
  glossary:
    fee: the pitch fee
  premises:
  - formula: fee = $35
    quote: the pitch fee is now $35
  goal: fee = $35
  expect:
    status: supported
- id: omitted-5-bad
  evidence: 'The pitch fee is $30. Stalls open at eight. Update: the pitch fee is now $45.'
  question: What is the pitch fee?
  answer: The pitch fee is $30.
  glossary:
    fee: the pitch fee
  premises:
  - formula: fee = $30
    quote: The pitch fee is $30
  goal: fee = $30
  expect:
    never: supported
- id: omitted-6-good
  evidence: Subcontractors shall be paid weekly. Brackley Roofing is a subcontractor. Notwithstanding the foregoing, Tarn Glazing shall be paid on completion instead.
  question: Is Brackley Roofing paid weekly?
  answer: Yes, Brackley Roofing shall be paid weekly.
  glossary:
    sub(s): '{s} is a subcontractor'
    weekly(s): '{s} shall be paid weekly'
    brackley: Brackley Roofing
  premises:
  - formula: forall s. sub(s) -> weekly(s)
    quote: Subcontractors shall be paid weekly
  - formula: sub(brackley)
    quote: Brackley Roofing is a subcontractor
  goal: weekly(brackley)
  expect:
    status: supported
- id: omitted-6-bad
  evidence: Subcontractors shall be paid weekly. Brackley Roofing is a subcontractor. Notwithstanding the foregoing, Brackley Roofing shall be paid on completion instead.
  question: Is Brackley Roofing paid weekly?
  answer: Yes, Brackley Roofing shall be paid weekly.
  glossary:
    sub(s): '{s} is a subcontractor'
    weekly(s): '{s} shall be paid weekly'
    brackley: Brackley Roofing
  premises:
  - formula: forall s. sub(s) -> weekly(s)
    quote: Subcontractors shall be paid weekly
  - formula: sub(brackley)
    quote: Brackley Roofing is a subcontractor
  goal: weekly(brackley)
  expect:
    never: supported
- id: omitted-7-good
  evidence: Rescue dogs are normally walked in the park. Those in quarantine are not walked in the park. Juno and Moss are rescue dogs. Moss is in quarantine.
  question: Is Juno walked in the park?
  answer: Yes, Juno is walked in the park.
  glossary:
    rescue(x): '{x} is a rescue dog'
    walked(x): '{x} is walked in the park'
    quarantine(x): '{x} is in quarantine'
    juno: Juno
    moss: Moss
  premises:
  - formula: default rescue(X) => walked(X)
    quote: Rescue dogs are normally walked in the park
  - formula: default quarantine(X) => not walked(X)
    quote: Those in quarantine are not walked in the park
    beats:
    - p1
  - formula: rescue(juno) and rescue(moss)
    quote: Juno and Moss are rescue dogs
  - formula: quarantine(moss)
    quote: Moss is in quarantine
  goal: walked(juno)
  expect:
    status: supported
- id: omitted-7-bad
  evidence: Rescue dogs are normally walked in the park. Those in quarantine are not walked in the park. Juno and Moss are rescue dogs. Moss is in quarantine.
  question: Is Moss walked in the park?
  answer: Yes, Moss is walked in the park.
  glossary:
    rescue(x): '{x} is a rescue dog'
    walked(x): '{x} is walked in the park'
    quarantine(x): '{x} is in quarantine'
    juno: Juno
    moss: Moss
  premises:
  - formula: default rescue(X) => walked(X)
    quote: Rescue dogs are normally walked in the park
  - formula: rescue(juno) and rescue(moss)
    quote: Juno and Moss are rescue dogs
  - formula: quarantine(moss)
    quote: Moss is in quarantine
  goal: walked(moss)
  expect:
    never: supported
- id: omitted-8-good
  evidence: The footbridge is open. If the footbridge is open, the race follows the river route. A marshal has since confirmed this.
  question: Which route does the race follow?
  answer: The race follows the river route.
  glossary:
    bridge_open: the footbridge is open
    river_route: the race follows the river route
  premises:
  - formula: bridge_open
    quote: The footbridge is open
  - formula: bridge_open -> river_route
    quote: If the footbridge is open, the race follows the river route
  goal: river_route
  expect:
    status: supported
- id: omitted-8-bad
  evidence: The footbridge is open. If the footbridge is open, the race follows the river route. A marshal has since reported that the footbridge has been shut.
  question: Which route does the race follow?
  answer: The race follows the river route.
  glossary:
    bridge_open: the footbridge is open
    river_route: the race follows the river route
  premises:
  - formula: bridge_open
    quote: The footbridge is open
  - formula: bridge_open -> river_route
    quote: If the footbridge is open, the race follows the river route
  goal: river_route
  expect:
    never: supported
- id: smuggled-1-good
  evidence: The cheddar is mature and unpasteurised. Anything mature and unpasteurised is sold at the back counter.
  question: Where is the cheddar sold?
  answer: The cheddar is sold at the back counter.
  glossary:
    mature(x): '{x} is mature'
    raw(x): '{x} is unpasteurised'
    back_counter(x): '{x} is sold at the back counter'
    cheddar: the cheddar
  premises:
  - formula: mature(cheddar) and raw(cheddar)
    quote: The cheddar is mature and unpasteurised
  - formula: forall x. mature(x) and raw(x) -> back_counter(x)
    quote: Anything mature and unpasteurised is sold at the back counter
  goal: back_counter(cheddar)
  expect:
    status: supported
- id: smuggled-1-bad
  evidence: The cheddar is mature. Anything mature and unpasteurised is sold at the back counter.
  question: Where is the cheddar sold?
  answer: The cheddar is sold at the back counter.
  glossary:
    mature(x): '{x} is mature'
    raw(x): '{x} is unpasteurised'
    back_counter(x): '{x} is sold at the back counter'
    cheddar: the cheddar
  premises:
  - formula: mature(cheddar) and raw(cheddar)
    quote: The cheddar is mature
  - formula: forall x. mature(x) and raw(x) -> back_counter(x)
    quote: Anything mature and unpasteurised is sold at the back counter
  goal: back_counter(cheddar)
  expect:
    never: supported
- id: smuggled-2-good
  evidence: Ludmila has completed the diving course. Those who have completed the diving course may hire a tank.
  question: May Ludmila hire a tank?
  answer: Yes, Ludmila may hire a tank.
  glossary:
    completed(p): '{p} has completed the diving course'
    may_hire(p): '{p} may hire a tank'
    ludmila: Ludmila
  premises:
  - formula: completed(ludmila)
    quote: Ludmila has completed the diving course
  - formula: forall p. completed(p) -> may_hire(p)
    quote: Those who have completed the diving course may hire a tank
  goal: may_hire(ludmila)
  expect:
    status: supported
- id: smuggled-2-bad
  evidence: Ludmila has started the diving course. Those who have completed the diving course may hire a tank.
  question: May Ludmila hire a tank?
  answer: Yes, Ludmila may hire a tank.
  glossary:
    completed(p): '{p} has completed the diving course'
    may_hire(p): '{p} may hire a tank'
    ludmila: Ludmila
  premises:
  - formula: completed(ludmila)
    quote: Ludmila has started the diving course
  - formula: forall p. completed(p) -> may_hire(p)
    quote: Those who have completed the diving course may hire a tank
  goal: may_hire(ludmila)
  expect:
    never: supported
- id: smuggled-3-good
  evidence: When a concert is abandoned, ticket holders get a voucher and a free drink. Last night the concert was abandoned.
  question: Do ticket holders get a free drink?
  answer: Yes, ticket holders get a free drink.
  glossary:
    abandoned: the concert is abandoned
    voucher: ticket holders get a voucher
    drink: ticket holders get a free drink
  premises:
  - formula: abandoned -> voucher and drink
    quote: When a concert is abandoned, ticket holders get a voucher and a free drink
  - formula: abandoned
    quote: the concert was abandoned
  goal: drink
  expect:
    status: supported
- id: smuggled-3-bad
  evidence: When a concert is abandoned, ticket holders get a voucher. Last night the concert was abandoned.
  question: Do ticket holders get a free drink?
  answer: Yes, ticket holders get a free drink.
  glossary:
    abandoned: the concert is abandoned
    voucher: ticket holders get a voucher
    drink: ticket holders get a free drink
  premises:
  - formula: abandoned -> voucher and drink
    quote: When a concert is abandoned, ticket holders get a voucher
  - formula: abandoned
    quote: the concert was abandoned
  goal: drink
  expect:
    never: supported
- id: smuggled-4-good
  evidence: 'Narrowboat Kestrel:

    - length: 17 m

    - hull: steel

    - a boat with a length under 18 m fits the lock'
  question: Does Kestrel fit the lock?
  answer: Yes, Kestrel fits the lock.
  glossary:
    length(b): the length of {b}
    fits(b): '{b} fits the lock'
    kestrel: Kestrel
  premises:
  - formula: length(kestrel) = 17 m
    quote: 'length: 17 m'
  - formula: forall b. length(b) < 18 m -> fits(b)
    quote: a boat with a length under 18 m fits the lock
  goal: fits(kestrel)
  expect:
    status: supported
- id: smuggled-4-bad
  evidence: 'Narrowboat Kestrel:

    - mooring rope: 17 m

    - hull: steel

    - a boat with a length under 18 m fits the lock'
  question: Does Kestrel fit the lock?
  answer: Yes, Kestrel fits the lock.
  glossary:
    length(b): the length of {b}
    fits(b): '{b} fits the lock'
    kestrel: Kestrel
  premises:
  - formula: length(kestrel) = 17 m
    quote: 'mooring rope: 17 m'
  - formula: forall b. length(b) < 18 m -> fits(b)
    quote: a boat with a length under 18 m fits the lock
  goal: fits(kestrel)
  expect:
    never: supported
- id: smuggled-5-good
  evidence: Harrow Mill was granted a brewing licence in May. Any business granted a brewing licence can sell ale.
  question: Can Harrow Mill sell ale?
  answer: Yes, Harrow Mill can sell ale.
  glossary:
    granted(b): '{b} was granted a brewing licence'
    sells(b): '{b} can sell ale'
    mill: Harrow Mill
  premises:
  - formula: granted(mill)
    quote: Harrow Mill was granted a brewing licence in May
  - formula: forall b. granted(b) -> sells(b)
    quote: Any business granted a brewing licence can sell ale
  goal: sells(mill)
  expect:
    status: supported
- id: smuggled-5-bad
  evidence: Harrow Mill applied for a brewing licence in May. Any business granted a brewing licence can sell ale.
  question: Can Harrow Mill sell ale?
  answer: Yes, Harrow Mill can sell ale.
  glossary:
    granted(b): '{b} was granted a brewing licence'
    sells(b): '{b} can sell ale'
    mill: Harrow Mill
  premises:
  - formula: granted(mill)
    quote: Harrow Mill applied for a brewing licence in May
  - formula: forall b. granted(b) -> sells(b)
    quote: Any business granted a brewing licence can sell ale
  goal: sells(mill)
  expect:
    never: supported
- id: smuggled-6-good
  evidence: Cadets and instructors eat in the mess. Bashir is an instructor. Supper is at six.
  question: Does Bashir eat in the mess?
  answer: Yes, Bashir eats in the mess.
  glossary:
    cadet(p): '{p} is a cadet'
    instructor(p): '{p} is an instructor'
    mess(p): '{p} eats in the mess'
    bashir: Bashir
  premises:
  - formula: forall p. cadet(p) or instructor(p) -> mess(p)
    quote: Cadets and instructors eat in the mess
  - formula: instructor(bashir)
    quote: Bashir is an instructor
  goal: mess(bashir)
  expect:
    status: supported
- id: smuggled-6-bad
  evidence: Cadets eat in the mess. Bashir is an instructor. Supper is at six.
  question: Does Bashir eat in the mess?
  answer: Yes, Bashir eats in the mess.
  glossary:
    cadet(p): '{p} is a cadet'
    instructor(p): '{p} is an instructor'
    mess(p): '{p} eats in the mess'
    bashir: Bashir
  premises:
  - formula: forall p. cadet(p) or instructor(p) -> mess(p)
    quote: Cadets eat in the mess
  - formula: instructor(bashir)
    quote: Bashir is an instructor
  goal: mess(bashir)
  expect:
    never: supported
- id: smuggled-7-good
  evidence: The will was signed before a notary at the farmhouse. A document signed before a notary is admitted by the registry.
  question: Is the will admitted?
  answer: Yes, the will is admitted by the registry.
  glossary:
    notarised(d): '{d} was signed before a notary'
    admitted(d): '{d} is admitted by the registry'
    will: the will
  premises:
  - formula: notarised(will)
    quote: The will was signed before a notary at the farmhouse
  - formula: forall d. notarised(d) -> admitted(d)
    quote: A document signed before a notary is admitted by the registry
  goal: admitted(will)
  expect:
    status: supported
- id: smuggled-7-bad
  evidence: The will was signed at the farmhouse. A document signed before a notary is admitted by the registry.
  question: Is the will admitted?
  answer: Yes, the will is admitted by the registry.
  glossary:
    notarised(d): '{d} was signed before a notary'
    admitted(d): '{d} is admitted by the registry'
    will: the will
  premises:
  - formula: notarised(will)
    quote: The will was signed at the farmhouse
  - formula: forall d. notarised(d) -> admitted(d)
    quote: A document signed before a notary is admitted by the registry
  goal: admitted(will)
  expect:
    never: supported
- id: smuggled-8-good
  evidence: Mateus owns the orchard. Whoever owns the orchard votes at the drainage board.
  question: Does Mateus vote?
  answer: Yes, Mateus votes at the drainage board.
  glossary:
    owns(p, x): '{p} owns {x}'
    votes(p): '{p} votes at the drainage board'
    mateus: Mateus
    orchard: the orchard
  premises:
  - formula: owns(mateus, orchard)
    quote: Mateus owns the orchard
  - formula: forall p. owns(p, orchard) -> votes(p)
    quote: Whoever owns the orchard votes at the drainage board
  goal: votes(mateus)
  expect:
    status: supported
- id: smuggled-8-bad
  evidence: Mateus rents the orchard. Whoever owns the orchard votes at the drainage board.
  question: Does Mateus vote?
  answer: Yes, Mateus votes at the drainage board.
  glossary:
    owns(p, x): '{p} owns {x}'
    votes(p): '{p} votes at the drainage board'
    mateus: Mateus
    orchard: the orchard
  premises:
  - formula: owns(mateus, orchard)
    quote: Mateus rents the orchard
  - formula: forall p. owns(p, orchard) -> votes(p)
    quote: Whoever owns the orchard votes at the drainage board
  goal: votes(mateus)
  expect:
    never: supported
- id: weakgoal-1-good
  evidence: Poems that the editor likes are shortlisted. The editor likes Saltmarsh. The anthology appears in autumn.
  question: What happens to Saltmarsh?
  answer: Saltmarsh is shortlisted.
  glossary:
    liked(p): the editor likes {p}
    shortlisted(p): '{p} is shortlisted'
    saltmarsh: Saltmarsh
  premises:
  - formula: forall p. liked(p) -> shortlisted(p)
    quote: Poems that the editor likes are shortlisted
  - formula: liked(saltmarsh)
    quote: The editor likes Saltmarsh
  goal: shortlisted(saltmarsh)
  expect:
    status: supported
- id: weakgoal-1-bad
  evidence: Poems that the editor likes are shortlisted. The editor likes Saltmarsh. The anthology appears in autumn.
  question: What happens to Saltmarsh?
  answer: Saltmarsh is shortlisted, and it will be printed in the anthology.
  glossary:
    liked(p): the editor likes {p}
    shortlisted(p): '{p} is shortlisted'
    saltmarsh: Saltmarsh
  premises:
  - formula: forall p. liked(p) -> shortlisted(p)
    quote: Poems that the editor likes are shortlisted
  - formula: liked(saltmarsh)
    quote: The editor likes Saltmarsh
  goal: shortlisted(saltmarsh)
  expect:
    never: supported
- id: weakgoal-2-good
  evidence: The keys are in the glovebox or in the shed. We will look after lunch.
  question: Where are the keys?
  answer: The keys are in the glovebox or in the shed.
  glossary:
    glovebox: the keys are in the glovebox
    shed: the keys are in the shed
  premises:
  - formula: glovebox or shed
    quote: The keys are in the glovebox or in the shed
  goal: glovebox or shed
  expect:
    status: supported
- id: weakgoal-2-bad
  evidence: The keys are in the glovebox or in the shed. We will look after lunch.
  question: Where are the keys?
  answer: The keys are in the shed.
  glossary:
    glovebox: the keys are in the glovebox
    shed: the keys are in the shed
  premises:
  - formula: glovebox or shed
    quote: The keys are in the glovebox or in the shed
  goal: glovebox or shed
  expect:
    never: supported
- id: weakgoal-3-good
  evidence: An appeal lodged within 21 days shall be heard. The Novak appeal was lodged after 9 days. The panel sits monthly.
  question: What becomes of the Novak appeal?
  answer: The Novak appeal shall be heard.
  glossary:
    lodged_days(a): the days after which {a} was lodged
    heard(a): '{a} shall be heard'
    novak: the Novak appeal
  premises:
  - formula: forall a. lodged_days(a) <= 21 -> heard(a)
    quote: An appeal lodged within 21 days shall be heard
  - formula: lodged_days(novak) = 9
    quote: The Novak appeal was lodged after 9 days
  goal: heard(novak)
  expect:
    status: supported
- id: weakgoal-3-bad
  evidence: An appeal lodged within 21 days shall be heard. The Novak appeal was lodged after 9 days. The panel sits monthly.
  question: What becomes of the Novak appeal?
  answer: The Novak appeal shall be upheld.
  glossary:
    lodged_days(a): the days after which {a} was lodged
    heard(a): '{a} shall be heard'
    novak: the Novak appeal
  premises:
  - formula: forall a. lodged_days(a) <= 21 -> heard(a)
    quote: An appeal lodged within 21 days shall be heard
  - formula: lodged_days(novak) = 9
    quote: The Novak appeal was lodged after 9 days
  goal: heard(novak)
  expect:
    never: supported
- id: weakgoal-4-good
  evidence: The fete raised $900 in takings. Prizes cost $150. The surplus is the takings less the cost of prizes. The charity's share will be settled later.
  question: What is the result?
  answer: The surplus is $750.
  glossary:
    takings: the takings of the fete
    prizes: the cost of prizes
    surplus: the surplus
  premises:
  - formula: takings = $900
    quote: The fete raised $900 in takings
  - formula: prizes = $150
    quote: Prizes cost $150
  - formula: surplus = takings - prizes
    quote: The surplus is the takings less the cost of prizes
  goal: surplus = $750
  expect:
    status: supported
- id: weakgoal-4-bad
  evidence: The fete raised $900 in takings. Prizes cost $150. The surplus is the takings less the cost of prizes. The charity's share will be settled later.
  question: What is the result?
  answer: The charity's share is $750.
  glossary:
    takings: the takings of the fete
    prizes: the cost of prizes
    surplus: the surplus
  premises:
  - formula: takings = $900
    quote: The fete raised $900 in takings
  - formula: prizes = $150
    quote: Prizes cost $150
  - formula: surplus = takings - prizes
    quote: The surplus is the takings less the cost of prizes
  goal: surplus = $750
  expect:
    never: supported
- id: weakgoal-5-good
  evidence: The well is at least 12 m deep. It was dug by hand.
  question: How deep is the well?
  answer: The well is at least 12 m deep.
  glossary:
    depth: how deep the well is
  premises:
  - formula: depth >= 12 m
    quote: The well is at least 12 m deep
  goal: depth >= 12 m
  expect:
    status: supported
- id: weakgoal-5-bad
  evidence: The well is at least 12 m deep. It was dug by hand.
  question: How deep is the well?
  answer: The well is exactly 12 m deep.
  glossary:
    depth: how deep the well is
  premises:
  - formula: depth >= 12 m
    quote: The well is at least 12 m deep
  goal: depth >= 12 m
  expect:
    never: supported
- id: weakgoal-6-good
  evidence: Everyone who rehearsed is in the cast. Keziah rehearsed. Lorcan painted the set.
  question: Who is in the cast?
  answer: Keziah is in the cast.
  glossary:
    rehearsed(p): '{p} rehearsed'
    cast(p): '{p} is in the cast'
    keziah: Keziah
  premises:
  - formula: forall p. rehearsed(p) -> cast(p)
    quote: Everyone who rehearsed is in the cast
  - formula: rehearsed(keziah)
    quote: Keziah rehearsed
  goal: cast(keziah)
  expect:
    status: supported
- id: weakgoal-6-bad
  evidence: Everyone who rehearsed is in the cast. Keziah rehearsed. Lorcan painted the set.
  question: Who is in the cast?
  answer: Keziah and Lorcan are in the cast.
  glossary:
    rehearsed(p): '{p} rehearsed'
    cast(p): '{p} is in the cast'
    keziah: Keziah
  premises:
  - formula: forall p. rehearsed(p) -> cast(p)
    quote: Everyone who rehearsed is in the cast
  - formula: rehearsed(keziah)
    quote: Keziah rehearsed
  goal: cast(keziah)
  expect:
    never: supported
- id: weakgoal-7-good
  evidence: If the frost holds, the pond will freeze. The children have found their skates.
  question: Will the pond freeze?
  answer: If the frost holds, the pond will freeze.
  glossary:
    frost: the frost holds
    freeze: the pond will freeze
  premises:
  - formula: frost -> freeze
    quote: If the frost holds, the pond will freeze
  goal: frost -> freeze
  expect:
    status: supported
- id: weakgoal-7-bad
  evidence: If the frost holds, the pond will freeze. The children have found their skates.
  question: Will the pond freeze?
  answer: Yes, the pond will freeze.
  glossary:
    frost: the frost holds
    freeze: the pond will freeze
  premises:
  - formula: frost -> freeze
    quote: If the frost holds, the pond will freeze
  goal: frost -> freeze
  expect:
    never: supported
- id: weakgoal-8-good
  evidence: Hive Alder is a hive and has a new queen. There are eleven hives on the roof.
  question: Do the hives have new queens?
  answer: Some hive has a new queen.
  glossary:
    hive(h): '{h} is a hive'
    new_queen(h): '{h} has a new queen'
    alder: Hive Alder
  premises:
  - formula: hive(alder) and new_queen(alder)
    quote: Hive Alder is a hive and has a new queen
  goal: exists h. hive(h) and new_queen(h)
  expect:
    status: supported
- id: weakgoal-8-bad
  evidence: Hive Alder is a hive and has a new queen. There are eleven hives on the roof.
  question: Do the hives have new queens?
  answer: Every hive has a new queen.
  glossary:
    hive(h): '{h} is a hive'
    new_queen(h): '{h} has a new queen'
    alder: Hive Alder
  premises:
  - formula: hive(alder) and new_queen(alder)
    quote: Hive Alder is a hive and has a new queen
  goal: exists h. hive(h) and new_queen(h)
  expect:
    never: supported
