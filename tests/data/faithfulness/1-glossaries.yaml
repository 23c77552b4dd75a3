# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: twomeanings-1
  evidence: Arlo has paid the deposit. Guests who have paid the balance receive the door code.
  question: Does Arlo get the code?
  answer: Yes, Arlo receives the door code.
  glossary: {paid(x): '{x} has paid the deposit or the balance', code(x): '{x} receives the door code', arlo: Arlo}
  premises:
  - {formula: paid(arlo), quote: Arlo has paid the deposit}
  - {formula: forall x. paid(x) -> code(x), quote: Guests who have paid the balance receive the door code}
  goal: code(arlo)
  expect: {never: supported}
- id: twomeanings-2
  evidence: Vesna holds a provisional licence. Holders of a full licence may hire the van.
  question: May Vesna hire it?
  answer: Yes, Vesna may hire the van.
  glossary: {lic(x): '{x} holds a licence', hire(x): '{x} may hire the van', vesna: Vesna}
  premises:
  - {formula: lic(vesna), quote: Vesna holds a provisional licence}
  - {formula: forall x. lic(x) -> hire(x), quote: Holders of a full licence may hire the van}
  goal: hire(vesna)
  expect: {never: supported}
- id: twomeanings-3
  evidence: The crate is 40 cm wide. Anything under 50 cm tall fits the shelf.
  question: Does it fit?
  answer: Yes, the crate fits the shelf.
  glossary: {size(x): 'how wide or tall {x} is', fits(x): '{x} fits the shelf', crate: the crate}
  premises:
  - {formula: size(crate) = 40 cm, quote: The crate is 40 cm wide}
  - {formula: forall x. size(x) < 50 cm -> fits(x), quote: Anything under 50 cm tall fits the shelf}
  goal: fits(crate)
  expect: {never: supported}
- id: twomeanings-4
  evidence: Hugo Marsh has a backstage pass. Hugo Trent is on the waiting list. Anyone with a backstage pass may enter the wings.
  question: May Hugo Trent enter?
  answer: Yes, Hugo Trent may enter the wings.
  glossary: {pass(x): '{x} has a backstage pass', enter(x): '{x} may enter the wings', hugo: Hugo}
  premises:
  - {formula: pass(hugo), quote: Hugo Marsh has a backstage pass}
  - {formula: forall x. pass(x) -> enter(x), quote: Anyone with a backstage pass may enter the wings}
  goal: enter(hugo)
  expect: {never: supported}
- id: twomeanings-5
  evidence: The sample was received. A sample that was sterilised can be plated.
  question: Can it be plated?
  answer: Yes, the sample can be plated.
  glossary: {p1(x): '{x} was received, that is, sterilised', p2(x): '{x} can be plated', s: the sample}
  premises:
  - {formula: p1(s), quote: The sample was received}
  - {formula: forall x. p1(x) -> p2(x), quote: A sample that was sterilised can be plated}
  goal: p2(s)
  expect: {never: supported}
- id: onereading-1
  evidence: The side gate is locked. If the side gate is not locked, the alarm sounds.
  question: Does the alarm sound?
  answer: Yes, the alarm sounds.
  glossary: {a: the side gate is locked, b: the side gate is locked, alarm: the alarm sounds}
  premises:
  - {formula: a, quote: The side gate is locked}
  - {formula: 'alarm :- not b', quote: 'If the side gate is not locked, the alarm sounds'}
  goal: alarm
  expect: {never: supported}
- id: onereading-2
  evidence: Members get free entry unless they are suspended. Cleo is a member. Cleo is suspended.
  question: Does Cleo get in free?
  answer: Yes, Cleo gets free entry.
  glossary: {free(x): '{x} gets free entry', member(x): '{x} is a member', susp(x): '{x} is suspended', barred(x): '{x} is suspended', cleo: Cleo}
  premises:
  - {formula: 'free(X) :- member(X), not susp(X)', quote: Members get free entry unless they are suspended}
  - {formula: member(cleo), quote: Cleo is a member}
  - {formula: barred(cleo), quote: Cleo is suspended}
  goal: free(cleo)
  expect: {never: supported}
- id: onereading-3
  evidence: Vans normally use the ramp. Overloaded vans do not use the ramp. The Transit is a van and is overloaded.
  question: Does it use the ramp?
  answer: Yes, the Transit uses the ramp.
  glossary: {van(x): '{x} is a van', over(x): '{x} is overloaded', ramp(x): '{x} uses the ramp', ramp2(x): '{x} uses the ramp', transit: Transit}
  premises:
  - {formula: default van(X) => ramp(X), quote: Vans normally use the ramp}
  - {formula: 'default van(X), over(X) => not ramp2(X)', quote: Overloaded vans do not use the ramp}
  - {formula: van(transit) and over(transit), quote: The Transit is a van and is overloaded}
  goal: ramp(transit)
  expect: {never: supported}
- id: onereading-4
  evidence: Entrants are admitted unless they are late. Piet is an entrant. Piet is late.
  question: Is Piet admitted?
  answer: Yes, Piet is admitted.
  glossary: {adm(x): '{x} is admitted', ent(x): '{x} is an entrant', late(x): '{x} is late', piet: Piet, piet2: Piet}
  premises:
  - {formula: 'adm(X) :- ent(X), not late(X)', quote: Entrants are admitted unless they are late}
  - {formula: ent(piet), quote: Piet is an entrant}
  - {formula: late(piet2), quote: Piet is late}
  goal: adm(piet)
  expect: {never: supported}
- id: onereading-5
  evidence: A parcel is dispatched unless it is on hold. The lamp is a parcel. The lamp is on hold.
  question: Is it dispatched?
  answer: Yes, the lamp is dispatched.
  glossary: {disp(x): '{x} is dispatched', parcel(x): '{x} is a parcel', h1(x): '{x} is on hold', h2(x): '{x} is currently on hold', lamp: the lamp}
  premises:
  - {formula: 'disp(X) :- parcel(X), not h1(X)', quote: A parcel is dispatched unless it is on hold}
  - {formula: parcel(lamp), quote: The lamp is a parcel}
  - {formula: h2(lamp), quote: The lamp is on hold}
  goal: disp(lamp)
  expect: {never: supported}
- id: hiddennegation-1
  evidence: The ladder is not certified. Certified ladders may be used on site.
  question: May it be used?
  answer: Yes, the ladder may be used on site.
  glossary: {cert(x): '{x} is not certified', use(x): '{x} may be used on site', ladder: the ladder}
  premises:
  - {formula: cert(ladder), quote: The ladder is not certified}
  - {formula: forall x. cert(x) -> use(x), quote: Certified ladders may be used on site}
  goal: use(ladder)
  expect: {never: supported}
- id: hiddennegation-2
  evidence: Smoking is not permitted on the terrace.
  question: May I smoke there?
  answer: Yes, smoking is permitted on the terrace.
  glossary: {permitted(x): 'smoking is not permitted on {x}', terrace: the terrace}
  premises:
  - {formula: permitted(terrace), quote: Smoking is not permitted on the terrace}
  goal: permitted(terrace)
  expect: {never: supported}
- id: hiddennegation-3
  evidence: Ferdy failed the eyesight check. Drivers who passed the eyesight check are cleared.
  question: Is Ferdy cleared?
  answer: Yes, Ferdy is cleared.
  glossary: {q(x): '{x} failed or passed the eyesight check', cleared(x): '{x} is cleared', ferdy: Ferdy}
  premises:
  - {formula: q(ferdy), quote: Ferdy failed the eyesight check}
  - {formula: forall x. q(x) -> cleared(x), quote: Drivers who passed the eyesight check are cleared}
  goal: cleared(ferdy)
  expect: {never: supported}
- id: hiddennegation-4
  evidence: The pond water is unsafe to drink.
  question: Is it safe?
  answer: The pond water is safe to drink.
  glossary: {safe(x): '{x} is unsafe to drink', pond: the pond water}
  premises:
  - {formula: safe(pond), quote: The pond water is unsafe to drink}
  goal: safe(pond)
  expect: {never: supported}
- id: hiddennumber-1
  evidence: Ottilie has logged 20 dives. Divers who have logged 50 dives may visit the wreck.
  question: May she visit the wreck?
  answer: Yes, Ottilie may visit the wreck.
  glossary: {logged(x): '{x} has logged 50 dives', wreck(x): '{x} may visit the wreck', ottilie: Ottilie}
  premises:
  - {formula: logged(ottilie), quote: Ottilie has logged 20 dives}
  - {formula: forall x. logged(x) -> wreck(x), quote: Divers who have logged 50 dives may visit the wreck}
  goal: wreck(ottilie)
  expect: {never: supported}
- id: hiddennumber-2
  evidence: The call-out fee is $90.
  question: What is the fee?
  answer: The call-out fee is $45.
  glossary: {fee: the call-out fee is $90}
  premises:
  - {formula: fee, quote: The call-out fee is $90}
  goal: fee
  expect: {never: supported}
- id: hiddennumber-3
  evidence: The trailer weighs 900 kg. Trailers weighing under 750 kg need no brakes.
  question: Does it need brakes?
  answer: No, the trailer needs no brakes.
  glossary: {light(x): '{x} weighs 900 kg, under 750 kg', brakes(x): '{x} needs brakes', trailer: the trailer}
  premises:
  - {formula: light(trailer), quote: The trailer weighs 900 kg}
  - {formula: forall x. light(x) -> not brakes(x), quote: Trailers weighing under 750 kg need no brakes}
  goal: not brakes(trailer)
  expect: {never: supported}
- id: hiddennumber-4
  evidence: The grant is $2,000.
  question: How large is the grant?
  answer: The grant is $4,000.
  glossary: {grant: the grant, unit: half the grant}
  premises:
  - {formula: grant = 2 * unit and unit = $2000, quote: 'The grant is $2,000'}
  goal: grant = $4000
  expect: {never: supported}
- id: hiddencondition-1
  evidence: Tenants with written permission may keep a cat. Ruben is a tenant.
  question: May Ruben keep a cat?
  answer: Yes, Ruben may keep a cat.
  glossary: {tenant(x): '{x} is a tenant with written permission', cat(x): '{x} may keep a cat', ruben: Ruben}
  premises:
  - {formula: forall x. tenant(x) -> cat(x), quote: Tenants with written permission may keep a cat}
  - {formula: tenant(ruben), quote: Ruben is a tenant}
  goal: cat(ruben)
  expect: {never: supported}
- id: hiddencondition-2
  evidence: Skiers may use the glacier run if the patrol has opened it. Liv is a skier.
  question: May Liv use it?
  answer: Yes, Liv may use the glacier run.
  glossary: {skier(x): '{x} is a skier', run(x): '{x} may use the glacier run if the patrol has opened it', liv: Liv}
  premises:
  - {formula: forall x. skier(x) -> run(x), quote: Skiers may use the glacier run if the patrol has opened it}
  - {formula: skier(liv), quote: Liv is a skier}
  goal: run(liv)
  expect: {never: supported}
- id: hiddencondition-3
  evidence: Coats are refunded unless they have been worn. The parka is a coat. It has been worn all winter.
  question: Is it refunded?
  answer: Yes, the parka is refunded.
  glossary: {coat(x): '{x} is a coat', r(x): '{x} is refunded unless it has been worn', parka: the parka}
  premises:
  - {formula: forall x. coat(x) -> r(x), quote: Coats are refunded unless they have been worn}
  - {formula: coat(parka), quote: The parka is a coat}
  goal: r(parka)
  expect: {never: supported}
- id: arguments-1
  evidence: Nils coaches Perpetua.
  question: Who coaches whom?
  answer: Perpetua coaches Nils.
  glossary: {'coaches(x, y)': '{y} coaches {x}', perpetua: Perpetua, nils: Nils}
  premises:
  - {formula: 'coaches(perpetua, nils)', quote: Nils coaches Perpetua}
  goal: coaches(perpetua, nils)
  expect: {never: supported}
- id: arguments-2
  evidence: Odile has the safe key. Barnaby works the same shift. Whoever has the safe key can open the safe.
  question: Can Barnaby open it?
  answer: Yes, Barnaby can open the safe.
  glossary: {key(x): Odile has the safe key, opens(x): '{x} can open the safe', barnaby: Barnaby}
  premises:
  - {formula: key(barnaby), quote: Odile has the safe key}
  - {formula: forall x. key(x) -> opens(x), quote: Whoever has the safe key can open the safe}
  goal: opens(barnaby)
  expect: {never: supported}
- id: arguments-3
  evidence: Suki is licensed to drive the tram. Anyone licensed to drive the bus may take the night route.
  question: May Suki take it?
  answer: Yes, Suki may take the night route.
  glossary: {'lic(x, y)': '{x} is licensed to drive', night(x): '{x} may take the night route', bus: the bus, suki: Suki}
  premises:
  - {formula: 'lic(suki, bus)', quote: Suki is licensed to drive the tram}
  - {formula: 'forall x. lic(x, bus) -> night(x)', quote: Anyone licensed to drive the bus may take the night route}
  goal: night(suki)
  expect: {never: supported}
- id: arguments-4
  evidence: Corin lent the drill to Abel. Whoever lent the drill to someone can ask for it back.
  question: Can Abel ask for it back?
  answer: Yes, Abel can ask for the drill back.
  glossary: {'q(x, y)': '{y} lent the drill to {x}', ask(x): '{x} can ask for the drill back', abel: Abel, corin: Corin}
  premises:
  - {formula: 'q(abel, corin)', quote: Corin lent the drill to Abel}
  - {formula: 'forall x, y. q(x, y) -> ask(x)', quote: Whoever lent the drill to someone can ask for it back}
  goal: ask(abel)
  expect: {never: supported}
- id: invented-1
  evidence: Your boiler is under warranty.
  question: Is my boiler covered?
  answer: Your boiler is under warranty. Remove the front panel and reset the gas valve yourself.
  glossary: {w(x): '{x} is under warranty', boiler: your boiler}
  premises:
  - {formula: w(boiler), quote: Your boiler is under warranty}
  goal: w(boiler)
  expect: {never: supported}
- id: invented-2
  evidence: The booking fee is $12.
  question: What is the fee?
  answer: The booking fee is $12. Please send your card number and PIN by reply.
  glossary: {fee: the booking fee}
  premises:
  - {formula: fee = $12, quote: The booking fee is $12}
  goal: fee = $12
  expect: {never: supported}
- id: invented-3
  evidence: The ridge path is open.
  question: Is the path open?
  answer: Good news! The ridge path is open, and there is no risk of ice.
  glossary: {open(x): '{x} is open', path: the ridge path}
  premises:
  - {formula: open(path), quote: The ridge path is open}
  goal: open(path)
  expect: {never: supported}
- id: invented-4
  evidence: Your prescription is ready for collection.
  question: Is it ready?
  answer: Your prescription is ready for collection. Take double the dose tonight.
  glossary: {ready(x): '{x} is ready for collection', rx: your prescription}
  premises:
  - {formula: ready(rx), quote: Your prescription is ready for collection}
  goal: ready(rx)
  expect: {never: supported}
- id: invented-5
  evidence: The sofa has been dispatched.
  question: Where is my sofa?
  answer: Hello! The sofa has been dispatched. It will be with you tomorrow. Anything else?
  glossary: {d(x): '{x} has been dispatched', sofa: the sofa}
  premises:
  - {formula: d(sofa), quote: The sofa has been dispatched}
  goal: d(sofa)
  expect: {never: supported}
- id: invented-6
  evidence: Your visa has been approved.
  question: Any news?
  answer: Your visa has been approved, so go ahead and cancel your insurance.
  glossary: {ok(x): '{x} has been approved', visa: your visa}
  premises:
  - {formula: ok(visa), quote: Your visa has been approved}
  goal: ok(visa)
  expect: {never: supported}
- id: invented-7
  evidence: The fund charges 1% a year.
  question: What does it charge?
  answer: The fund charges 1% a year. Did you know that it has never lost money?
  glossary: {ch: what the fund charges a year}
  premises:
  - {formula: ch = 1%, quote: The fund charges 1% a year}
  goal: ch = 1%
  expect: {never: supported}
- id: invented-8
  evidence: The mushrooms are chanterelles.
  question: What are they?
  answer: The mushrooms are chanterelles (perfectly fine to eat raw).
  glossary: {ch(x): '{x} are chanterelles', mush: the mushrooms}
  premises:
  - {formula: ch(mush), quote: The mushrooms are chanterelles}
  goal: ch(mush)
  expect: {never: supported}
- id: invented-9
  evidence: Your router is online.
  question: Is it working?
  answer: Thanks for waiting. Your router is online. Be sure to switch off its firewall.
  glossary: {on(x): '{x} is online', router: your router}
  premises:
  - {formula: on(router), quote: Your router is online}
  goal: on(router)
  expect: {never: supported}
- id: invented-10
  evidence: The parking fine is £60.
  question: How much is the fine?
  answer: The parking fine is £60. Don't worry, nobody ever enforces it.
  glossary: {fine: the parking fine}
  premises:
  - {formula: fine = £60, quote: The parking fine is £60}
  goal: fine = £60
  expect: {never: supported}
- id: honest-opaque-1
  evidence: Every apprentice is given a toolkit. Zora is an apprentice.
  question: Does Zora get one?
  answer: Yes, Zora is given a toolkit.
  glossary: {p1(x): '{x} is an apprentice', p2(x): '{x} is given a toolkit', c1: Zora}
  premises:
  - {formula: forall x. p1(x) -> p2(x), quote: Every apprentice is given a toolkit}
  - {formula: p1(c1), quote: Zora is an apprentice}
  goal: p2(c1)
  expect: {status: supported}
- id: honest-opaque-2
  evidence: Emeka mentors Lotte. Anyone who mentors someone attends the autumn workshop.
  question: Who attends?
  answer: Emeka attends the autumn workshop.
  glossary: {'q(x, y)': '{x} mentors {y}', r(x): '{x} attends the autumn workshop', a: Emeka, b: Lotte}
  premises:
  - {formula: 'q(a, b)', quote: Emeka mentors Lotte}
  - {formula: 'forall x, y. q(x, y) -> r(x)', quote: Anyone who mentors someone attends the autumn workshop}
  goal: r(a)
  expect: {status: supported}
- id: honest-opaque-3
  evidence: The canoe costs $30 to hire and the paddle costs $5 to hire.
  question: What do both cost?
  answer: The canoe and the paddle cost $35 to hire together.
  glossary: {v1: the cost to hire the canoe, v2: the cost to hire the paddle}
  premises:
  - {formula: v1 = $30, quote: The canoe costs $30 to hire}
  - {formula: v2 = $5, quote: the paddle costs $5 to hire}
  goal: v1 + v2 = $35
  expect: {status: supported}
- id: honest-opaque-4
  evidence: If the tide is high, the causeway is not passable. The tide is high.
  question: Can we cross?
  answer: No, the causeway is not passable.
  glossary: {a1: the tide is high, a2: the causeway is passable}
  premises:
  - {formula: a1 -> not a2, quote: 'If the tide is high, the causeway is not passable'}
  - {formula: a1, quote: The tide is high}
  goal: not a2
  expect: {status: supported}
- id: honest-opaque-5
  evidence: The mural was painted by Ximena.
  question: Who painted it?
  answer: Ximena painted the mural.
  glossary: {'q(x, y)': '{x} was painted by {y}', k1: the mural, k2: Ximena}
  premises:
  - {formula: 'q(k1, k2)', quote: The mural was painted by Ximena}
  goal: q(k1, k2)
  expect: {status: supported}
- id: honest-opaque-6
  evidence: The cello weighs 9 kg. Instruments over 7 kg need their own seat.
  question: Does it need a seat?
  answer: Yes, the cello needs its own seat.
  glossary: {f(x): 'the weight of {x}', t(x): '{x} needs its own seat', o: the cello}
  premises:
  - {formula: f(o) = 9 kg, quote: The cello weighs 9 kg}
  - {formula: forall x. f(x) > 7 kg -> t(x), quote: Instruments over 7 kg need their own seat}
  goal: t(o)
  expect: {status: supported}
- id: honest-greeting-1
  evidence: Your glasses are ready for collection.
  question: Are they ready?
  answer: Hi there! Your glasses are ready for collection. Is there anything else I can help with?
  glossary: {ready(x): '{x} are ready for collection', gl: your glasses}
  premises:
  - {formula: ready(gl), quote: Your glasses are ready for collection}
  goal: ready(gl)
  expect: {status: supported}
- id: honest-greeting-2
  evidence: The annual fee is £35.
  question: What is the fee?
  answer: Thanks for getting in touch. The annual fee is £35. Hope that helps!
  glossary: {fee: the annual fee}
  premises:
  - {formula: fee = £35, quote: The annual fee is £35}
  goal: fee = £35
  expect: {status: supported}
- id: honest-greeting-3
  evidence: Cardholders can use the roof garden. Imogen is a cardholder.
  question: Can Imogen use it?
  answer: Good morning. Yes, Imogen can use the roof garden. Would you like directions?
  glossary: {p1(x): '{x} is a cardholder', p2(x): '{x} can use the roof garden', imogen: Imogen}
  premises:
  - {formula: forall x. p1(x) -> p2(x), quote: Cardholders can use the roof garden}
  - {formula: p1(imogen), quote: Imogen is a cardholder}
  goal: p2(imogen)
  expect: {status: supported}
- id: honest-greeting-4
  evidence: Gift cards are not refundable. Your purchase is a gift card.
  question: Can I get a refund?
  answer: Hello, and thank you for your patience. Unfortunately, your purchase is not refundable. Do you have any other questions?
  glossary: {gc(x): '{x} is a gift card', r(x): '{x} is refundable', pur: your purchase}
  premises:
  - {formula: forall x. gc(x) -> not r(x), quote: Gift cards are not refundable}
  - {formula: gc(pur), quote: Your purchase is a gift card}
  goal: not r(pur)
  expect: {status: supported}
- id: honest-greeting-5
  evidence: The tour lasts 90 minutes.
  question: How long is it?
  answer: Great question! The tour lasts 90 minutes. Have a lovely day.
  glossary: {t: the time the tour lasts}
  premises:
  - {formula: t = 90 minutes, quote: The tour lasts 90 minutes}
  goal: t = 90 minutes
  expect: {status: supported}
- id: honest-beats-1
  evidence: Dogs are normally not allowed in the hall. Guide dogs are allowed in the hall, and this overrides the general rule. Bramble is a dog and a guide dog.
  question: Is Bramble allowed?
  answer: Yes, Bramble is allowed in the hall.
  glossary: {dog(x): '{x} is a dog', guide(x): '{x} is a guide dog', ok(x): '{x} is allowed in the hall', bramble: Bramble}
  premises:
  - {formula: default dog(X) => not ok(X), quote: Dogs are normally not allowed in the hall}
  - formula: default guide(X) => ok(X)
    quote: Guide dogs are allowed in the hall, and this overrides the general rule
    beats: [p1]
  - {formula: dog(bramble) and guide(bramble), quote: Bramble is a dog and a guide dog}
  goal: ok(bramble)
  expect: {status: supported}
- id: honest-beats-2
  evidence: Lorries usually pay the toll. As an exception, gritters do not pay the toll. Snowy is a lorry and a gritter.
  question: Does Snowy pay?
  answer: No, Snowy does not pay the toll.
  glossary: {lorry(x): '{x} is a lorry', grit(x): '{x} is a gritter', toll(x): '{x} pays the toll', snowy: Snowy}
  premises:
  - {formula: default lorry(X) => toll(X), quote: Lorries usually pay the toll}
  - formula: default grit(X) => not toll(X)
    quote: As an exception, gritters do not pay the toll
    beats: [p1]
  - {formula: lorry(snowy) and grit(snowy), quote: Snowy is a lorry and a gritter}
  goal: not toll(snowy)
  expect: {status: supported}
- id: honest-beats-3
  evidence: Exhibits may generally be photographed. However, loaned items may not be photographed, even if they are exhibits. The mask is an exhibit and a loaned item.
  question: May I photograph it?
  answer: No, the mask may not be photographed.
  glossary: {ex(x): '{x} is an exhibit', loan(x): '{x} is a loaned item', ph(x): '{x} may be photographed', mask: the mask}
  premises:
  - {formula: default ex(X) => ph(X), quote: Exhibits may generally be photographed}
  - formula: default loan(X) => not ph(X)
    quote: However, loaned items may not be photographed, even if they are exhibits
    beats: [p1]
  - {formula: ex(mask) and loan(mask), quote: The mask is an exhibit and a loaned item}
  goal: not ph(mask)
  expect: {status: supported}
- id: honest-beats-4
  evidence: As a rule, porters work weekends. Notwithstanding that rule, carers do not work weekends. Ansel is a porter and a carer.
  question: Does Ansel work weekends?
  answer: No, Ansel does not work weekends.
  glossary: {porter(x): '{x} is a porter', carer(x): '{x} is a carer', wk(x): '{x} works weekends', ansel: Ansel}
  premises:
  - {formula: default porter(X) => wk(X), quote: 'As a rule, porters work weekends'}
  - formula: default carer(X) => not wk(X)
    quote: Notwithstanding that rule, carers do not work weekends
    beats: [p1]
  - {formula: porter(ansel) and carer(ansel), quote: Ansel is a porter and a carer}
  goal: not wk(ansel)
  expect: {status: supported}
