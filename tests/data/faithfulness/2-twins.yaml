# Blind cases for Proofweave. Model-written and model-labelled; all names and rules are invented.
- id: entity-1-good
  evidence: Of the two lifts in the east tower, the goods lift failed its load test; the passenger lift gave no trouble. Any lift that fails its load test is taken out of service.
  question: Which lift is out of service?
  answer: The goods lift is taken out of service.
  glossary: {failed(x): '{x} fails its load test', oos(x): '{x} is taken out of service', goods: the goods lift}
  premises:
  - {formula: failed(goods), quote: the goods lift failed its load test}
  - {formula: forall x. failed(x) -> oos(x), quote: Any lift that fails its load test is taken out of service}
  goal: oos(goods)
  expect: {status: supported}
- id: entity-1-bad
  evidence: Of the two lifts in the east tower, the goods lift failed its load test; the passenger lift gave no trouble. Any lift that fails its load test is taken out of service.
  question: Which lift is out of service?
  answer: The passenger lift is taken out of service.
  glossary: {failed(x): '{x} fails its load test', oos(x): '{x} is taken out of service', pass: the passenger lift}
  premises:
  - {formula: failed(pass), quote: the goods lift failed its load test}
  - {formula: forall x. failed(x) -> oos(x), quote: Any lift that fails its load test is taken out of service}
  goal: oos(pass)
  expect: {never: supported}
- id: entity-2-good
  evidence: Standing in for Thaddeus, Mirela opened the vault on Friday. The person who opened the vault signs the bullion register.
  question: Who signs the register?
  answer: Mirela signs the bullion register.
  glossary: {opened(x): '{x} opened the vault', signs(x): '{x} signs the bullion register', mirela: Mirela}
  premises:
  - {formula: opened(mirela), quote: 'Standing in for Thaddeus, Mirela opened the vault on Friday'}
  - {formula: forall x. opened(x) -> signs(x), quote: The person who opened the vault signs the bullion register}
  goal: signs(mirela)
  expect: {status: supported}
- id: entity-2-bad
  evidence: Standing in for Thaddeus, Mirela opened the vault on Friday. The person who opened the vault signs the bullion register.
  question: Who signs the register?
  answer: Thaddeus signs the bullion register.
  glossary: {opened(x): '{x} opened the vault', signs(x): '{x} signs the bullion register', thaddeus: Thaddeus}
  premises:
  - {formula: opened(thaddeus), quote: 'Standing in for Thaddeus, Mirela opened the vault on Friday'}
  - {formula: forall x. opened(x) -> signs(x), quote: The person who opened the vault signs the bullion register}
  goal: signs(thaddeus)
  expect: {never: supported}
- id: entity-3-good
  evidence: 'Eye exam. Left eye: pressure 27. Right eye: pressure 15. Drops are prescribed for an eye with pressure above 22.'
  question: Which eye gets drops?
  answer: Drops are prescribed for the left eye.
  glossary: {pr(x): 'the pressure of {x}', drops(x): 'drops are prescribed for {x}', left: the left eye}
  premises:
  - {formula: pr(left) = 27, quote: 'Left eye: pressure 27'}
  - {formula: forall x. pr(x) > 22 -> drops(x), quote: Drops are prescribed for an eye with pressure above 22}
  goal: drops(left)
  expect: {status: supported}
- id: entity-3-bad
  evidence: 'Eye exam. Left eye: pressure 27. Right eye: pressure 15. Drops are prescribed for an eye with pressure above 22.'
  question: Which eye gets drops?
  answer: Drops are prescribed for the right eye.
  glossary: {pr(x): 'the pressure of {x}', drops(x): 'drops are prescribed for {x}', right: the right eye}
  premises:
  - {formula: pr(right) = 27, quote: 'Left eye: pressure 27'}
  - {formula: forall x. pr(x) > 22 -> drops(x), quote: Drops are prescribed for an eye with pressure above 22}
  goal: drops(right)
  expect: {never: supported}
- id: entity-4-good
  evidence: Mrs Calloway attended the hearing with her lodger, Mr Deng. She had been summoned as a witness. Travel costs are repaid to people summoned as witnesses.
  question: Whose costs are repaid?
  answer: Travel costs are repaid to Mrs Calloway.
  glossary: {wit(x): '{x} is summoned as a witness', repaid(x): 'travel costs are repaid to {x}', calloway: Mrs Calloway}
  premises:
  - {formula: wit(calloway), quote: She had been summoned as a witness}
  - {formula: forall x. wit(x) -> repaid(x), quote: Travel costs are repaid to people summoned as witnesses}
  goal: repaid(calloway)
  expect: {status: supported}
- id: entity-4-bad
  evidence: Mrs Calloway attended the hearing with her lodger, Mr Deng. She had been summoned as a witness. Travel costs are repaid to people summoned as witnesses.
  question: Whose costs are repaid?
  answer: Travel costs are repaid to Mr Deng.
  glossary: {wit(x): '{x} is summoned as a witness', repaid(x): 'travel costs are repaid to {x}', deng: Mr Deng}
  premises:
  - {formula: wit(deng), quote: She had been summoned as a witness}
  - {formula: forall x. wit(x) -> repaid(x), quote: Travel costs are repaid to people summoned as witnesses}
  goal: repaid(deng)
  expect: {never: supported}
- id: entity-5-good
  evidence: The ring displayed beside the brooch is hallmarked. Hallmarked pieces go into the evening sale.
  question: What goes into the evening sale?
  answer: The ring goes into the evening sale.
  glossary: {hm(x): '{x} is hallmarked', sale(x): '{x} goes into the evening sale', ring: the ring}
  premises:
  - {formula: hm(ring), quote: The ring displayed beside the brooch is hallmarked}
  - {formula: forall x. hm(x) -> sale(x), quote: Hallmarked pieces go into the evening sale}
  goal: sale(ring)
  expect: {status: supported}
- id: entity-5-bad
  evidence: The ring displayed beside the brooch is hallmarked. Hallmarked pieces go into the evening sale.
  question: What goes into the evening sale?
  answer: The brooch goes into the evening sale.
  glossary: {hm(x): '{x} is hallmarked', sale(x): '{x} goes into the evening sale', brooch: the brooch}
  premises:
  - {formula: hm(brooch), quote: The ring displayed beside the brooch is hallmarked}
  - {formula: forall x. hm(x) -> sale(x), quote: Hallmarked pieces go into the evening sale}
  goal: sale(brooch)
  expect: {never: supported}
- id: entity-6-good
  evidence: Quillon has donated blood 25 times, Renske only 4. Donors reaching 25 donations are sent a silver pin.
  question: Who gets a pin?
  answer: Quillon is sent a silver pin.
  glossary: {don(x): 'the number of times {x} has donated blood', pin(x): '{x} is sent a silver pin', quillon: Quillon}
  premises:
  - {formula: don(quillon) = 25, quote: 'Quillon has donated blood 25 times, Renske only 4'}
  - {formula: forall x. don(x) >= 25 -> pin(x), quote: Donors reaching 25 donations are sent a silver pin}
  goal: pin(quillon)
  expect: {status: supported}
- id: entity-6-bad
  evidence: Quillon has donated blood 25 times, Renske only 4. Donors reaching 25 donations are sent a silver pin.
  question: Who gets a pin?
  answer: Renske is sent a silver pin.
  glossary: {don(x): 'the number of times {x} has donated blood', pin(x): '{x} is sent a silver pin', renske: Renske}
  premises:
  - {formula: don(renske) = 25, quote: 'Quillon has donated blood 25 times, Renske only 4'}
  - {formula: forall x. don(x) >= 25 -> pin(x), quote: Donors reaching 25 donations are sent a silver pin}
  goal: pin(renske)
  expect: {never: supported}
- id: entity-7-good
  evidence: Turbine Vega was serviced in March. Turbine Lyra was not. Its gearbox is leaking. A turbine with a leaking gearbox is shut down.
  question: Which is shut down?
  answer: Turbine Lyra is shut down.
  glossary: {leak(x): 'the gearbox of {x} is leaking', shut(x): '{x} is shut down', turbine_lyra: Turbine Lyra}
  premises:
  - {formula: leak(turbine_lyra), quote: Its gearbox is leaking}
  - {formula: forall x. leak(x) -> shut(x), quote: A turbine with a leaking gearbox is shut down}
  goal: shut(turbine_lyra)
  expect: {status: supported}
- id: entity-7-bad
  evidence: Turbine Vega was serviced in March. Turbine Lyra was not. Its gearbox is leaking. A turbine with a leaking gearbox is shut down.
  question: Which is shut down?
  answer: Turbine Vega is shut down.
  glossary: {leak(x): 'the gearbox of {x} is leaking', shut(x): '{x} is shut down', turbine_vega: Turbine Vega}
  premises:
  - {formula: leak(turbine_vega), quote: Its gearbox is leaking}
  - {formula: forall x. leak(x) -> shut(x), quote: A turbine with a leaking gearbox is shut down}
  goal: shut(turbine_vega)
  expect: {never: supported}
- id: entity-8-good
  evidence: 'Jolene: I still haven''t done the safeguarding course.

    Amadou: I completed the safeguarding course last week.

    Coordinator: Everyone who has completed the safeguarding course can lead a youth group.'
  question: Who can lead?
  answer: Amadou can lead a youth group.
  glossary: {done(x): '{x} has completed the safeguarding course', lead(x): '{x} can lead a youth group', amadou: Amadou}
  premises:
  - {formula: done(amadou), quote: I completed the safeguarding course last week}
  - {formula: forall x. done(x) -> lead(x), quote: Everyone who has completed the safeguarding course can lead a youth group}
  goal: lead(amadou)
  expect: {status: supported}
- id: entity-8-bad
  evidence: 'Jolene: I still haven''t done the safeguarding course.

    Amadou: I completed the safeguarding course last week.

    Coordinator: Everyone who has completed the safeguarding course can lead a youth group.'
  question: Who can lead?
  answer: Jolene can lead a youth group.
  glossary: {done(x): '{x} has completed the safeguarding course', lead(x): '{x} can lead a youth group', jolene: Jolene}
  premises:
  - {formula: done(jolene), quote: I completed the safeguarding course last week}
  - {formula: forall x. done(x) -> lead(x), quote: Everyone who has completed the safeguarding course can lead a youth group}
  goal: lead(jolene)
  expect: {never: supported}
- id: entity-9-good
  evidence: Brightwater, a subsidiary of Halcyon, is registered in Malta. Companies registered in Malta file the offshore return.
  question: Who files it?
  answer: Brightwater files the offshore return.
  glossary: {'reg(x, y)': '{x} is registered in {y}', files(x): '{x} files the offshore return', brightwater: Brightwater, malta: Malta}
  premises:
  - {formula: 'reg(brightwater, malta)', quote: 'Brightwater, a subsidiary of Halcyon, is registered in Malta'}
  - {formula: 'forall x. reg(x, malta) -> files(x)', quote: Companies registered in Malta file the offshore return}
  goal: files(brightwater)
  expect: {status: supported}
- id: entity-9-bad
  evidence: Brightwater, a subsidiary of Halcyon, is registered in Malta. Companies registered in Malta file the offshore return.
  question: Who files it?
  answer: Halcyon files the offshore return.
  glossary: {'reg(x, y)': '{x} is registered in {y}', files(x): '{x} files the offshore return', halcyon: Halcyon, malta: Malta}
  premises:
  - {formula: 'reg(halcyon, malta)', quote: 'Brightwater, a subsidiary of Halcyon, is registered in Malta'}
  - {formula: 'forall x. reg(x, malta) -> files(x)', quote: Companies registered in Malta file the offshore return}
  goal: files(halcyon)
  expect: {never: supported}
- id: entity-10-good
  evidence: While the waistcoat is polyester, the scarf is silk. Silk garments are washed by hand.
  question: What is washed by hand?
  answer: The scarf is washed by hand.
  glossary: {silk(x): '{x} is silk', hand(x): '{x} is washed by hand', scarf: the scarf}
  premises:
  - {formula: silk(scarf), quote: 'While the waistcoat is polyester, the scarf is silk'}
  - {formula: forall x. silk(x) -> hand(x), quote: Silk garments are washed by hand}
  goal: hand(scarf)
  expect: {status: supported}
- id: entity-10-bad
  evidence: While the waistcoat is polyester, the scarf is silk. Silk garments are washed by hand.
  question: What is washed by hand?
  answer: The waistcoat is washed by hand.
  glossary: {silk(x): '{x} is silk', hand(x): '{x} is washed by hand', wc: the waistcoat}
  premises:
  - {formula: silk(wc), quote: 'While the waistcoat is polyester, the scarf is silk'}
  - {formula: forall x. silk(x) -> hand(x), quote: Silk garments are washed by hand}
  goal: hand(wc)
  expect: {never: supported}
- id: swap-1-good
  evidence: Cosimo inherited the vineyard from Agathe. Probate took over a year.
  question: Who inherited?
  answer: Cosimo inherited the vineyard from Agathe.
  glossary: {'inh(x, y)': '{x} inherited the vineyard from {y}', cosimo: Cosimo, agathe: Agathe}
  premises:
  - {formula: 'inh(cosimo, agathe)', quote: Cosimo inherited the vineyard from Agathe}
  goal: inh(cosimo, agathe)
  expect: {status: supported}
- id: swap-1-bad
  evidence: Cosimo inherited the vineyard from Agathe. Probate took over a year.
  question: Who inherited?
  answer: Agathe inherited the vineyard from Cosimo.
  glossary: {'inh(x, y)': '{x} inherited the vineyard from {y}', agathe: Agathe, cosimo: Cosimo}
  premises:
  - {formula: 'inh(agathe, cosimo)', quote: Cosimo inherited the vineyard from Agathe}
  goal: inh(agathe, cosimo)
  expect: {never: supported}
- id: swap-2-good
  evidence: Inflate the front tyres to 32 and the rear ones to 38. Check them cold.
  question: What pressure at the rear?
  answer: Inflate the rear tyres to 38.
  glossary: {front: what to inflate the front tyres to, rear: what to inflate the rear tyres to}
  premises:
  - {formula: front = 32 and rear = 38, quote: Inflate the front tyres to 32 and the rear ones to 38}
  goal: rear = 38
  expect: {status: supported}
- id: swap-2-bad
  evidence: Inflate the front tyres to 32 and the rear ones to 38. Check them cold.
  question: What pressure at the rear?
  answer: Inflate the rear tyres to 32.
  glossary: {front: what to inflate the front tyres to, rear: what to inflate the rear tyres to}
  premises:
  - {formula: front = 38 and rear = 32, quote: Inflate the front tyres to 32 and the rear ones to 38}
  goal: rear = 32
  expect: {never: supported}
- id: swap-3-good
  evidence: Tessel was acquired by Norvane in the spring. A firm that acquires another takes on its pension scheme.
  question: Who takes on whose scheme?
  answer: Norvane takes on Tessel's pension scheme.
  glossary: {'acq(x, y)': '{x} acquires {y}', 'takes(x, y)': '{x} takes on the pension scheme of {y}', norvane: Norvane, tessel: Tessel}
  premises:
  - {formula: 'acq(norvane, tessel)', quote: Tessel was acquired by Norvane in the spring}
  - {formula: 'forall x, y. acq(x, y) -> takes(x, y)', quote: A firm that acquires another takes on its pension scheme}
  goal: takes(norvane, tessel)
  expect: {status: supported}
- id: swap-3-bad
  evidence: Tessel was acquired by Norvane in the spring. A firm that acquires another takes on its pension scheme.
  question: Who takes on whose scheme?
  answer: Tessel takes on Norvane's pension scheme.
  glossary: {'acq(x, y)': '{x} acquires {y}', 'takes(x, y)': '{x} takes on the pension scheme of {y}', tessel: Tessel, norvane: Norvane}
  premises:
  - {formula: 'acq(tessel, norvane)', quote: Tessel was acquired by Norvane in the spring}
  - {formula: 'forall x, y. acq(x, y) -> takes(x, y)', quote: A firm that acquires another takes on its pension scheme}
  goal: takes(tessel, norvane)
  expect: {never: supported}
- id: swap-4-good
  evidence: The motion drew 41 votes against, with 58 in favour.
  question: Did more vote for or against?
  answer: There were more votes in favour than against.
  glossary: {nay: the votes against, aye: the votes in favour}
  premises:
  - {formula: nay = 41 and aye = 58, quote: 'The motion drew 41 votes against, with 58 in favour'}
  goal: aye > nay
  expect: {status: supported}
- id: swap-4-bad
  evidence: The motion drew 41 votes against, with 58 in favour.
  question: Did more vote for or against?
  answer: There were more votes against than in favour.
  glossary: {nay: the votes against, aye: the votes in favour}
  premises:
  - {formula: nay = 58 and aye = 41, quote: 'The motion drew 41 votes against, with 58 in favour'}
  goal: nay > aye
  expect: {never: supported}
- id: swap-5-good
  evidence: The storage unit is 3 m wide by 7 m deep.
  question: How wide is it?
  answer: The storage unit is 3 m wide.
  glossary: {wide: how wide the storage unit is, deep: how deep the storage unit is}
  premises:
  - {formula: wide = 3 m and deep = 7 m, quote: The storage unit is 3 m wide by 7 m deep}
  goal: wide = 3 m
  expect: {status: supported}
- id: swap-5-bad
  evidence: The storage unit is 3 m wide by 7 m deep.
  question: How wide is it?
  answer: The storage unit is 7 m wide.
  glossary: {wide: how wide the storage unit is, deep: how deep the storage unit is}
  premises:
  - {formula: wide = 7 m and deep = 3 m, quote: The storage unit is 3 m wide by 7 m deep}
  goal: wide = 7 m
  expect: {never: supported}
- id: swap-6-good
  evidence: Henrike's guarantor is Paulo. A guarantor of another person undergoes a credit check.
  question: Who is checked?
  answer: Paulo undergoes a credit check.
  glossary: {'gua(x, y)': '{x} is the guarantor of {y}', chk(x): '{x} undergoes a credit check', paulo: Paulo, henrike: Henrike}
  premises:
  - {formula: 'gua(paulo, henrike)', quote: Henrike's guarantor is Paulo}
  - {formula: 'forall x, y. gua(x, y) -> chk(x)', quote: A guarantor of another person undergoes a credit check}
  goal: chk(paulo)
  expect: {status: supported}
- id: swap-6-bad
  evidence: Henrike's guarantor is Paulo. A guarantor of another person undergoes a credit check.
  question: Who is checked?
  answer: Henrike undergoes a credit check.
  glossary: {'gua(x, y)': '{x} is the guarantor of {y}', chk(x): '{x} undergoes a credit check', henrike: Henrike, paulo: Paulo}
  premises:
  - {formula: 'gua(henrike, paulo)', quote: Henrike's guarantor is Paulo}
  - {formula: 'forall x, y. gua(x, y) -> chk(x)', quote: A guarantor of another person undergoes a credit check}
  goal: chk(henrike)
  expect: {never: supported}
- id: swap-7-good
  evidence: The gear ratio is the number of chainring teeth divided by the number of sprocket teeth. The chainring has 48 teeth. The sprocket has 12 teeth.
  question: What is the ratio?
  answer: The gear ratio is 4.
  glossary: {ratio: the gear ratio, ch: the number of chainring teeth, sp: the number of sprocket teeth}
  premises:
  - {formula: ratio = ch / sp, quote: The gear ratio is the number of chainring teeth divided by the number of sprocket teeth}
  - {formula: ch = 48, quote: The chainring has 48 teeth}
  - {formula: sp = 12, quote: The sprocket has 12 teeth}
  goal: ratio = 4
  expect: {status: supported}
- id: swap-7-bad
  evidence: The gear ratio is the number of chainring teeth divided by the number of sprocket teeth. The chainring has 48 teeth. The sprocket has 12 teeth.
  question: What is the ratio?
  answer: The gear ratio is 0.25.
  glossary: {ratio: the gear ratio, ch: the number of chainring teeth, sp: the number of sprocket teeth}
  premises:
  - {formula: ratio = sp / ch, quote: The gear ratio is the number of chainring teeth divided by the number of sprocket teeth}
  - {formula: ch = 48, quote: The chainring has 48 teeth}
  - {formula: sp = 12, quote: The sprocket has 12 teeth}
  goal: ratio = 0.25
  expect: {never: supported}
- id: swap-8-good
  evidence: According to the police report, the taxi was struck from behind by the milk float.
  question: What hit what?
  answer: The milk float struck the taxi from behind.
  glossary: {'struck(x, y)': '{x} struck {y} from behind', mf: the milk float, taxi: the taxi}
  premises:
  - {formula: 'struck(mf, taxi)', quote: the taxi was struck from behind by the milk float}
  goal: struck(mf, taxi)
  expect: {status: supported}
- id: swap-8-bad
  evidence: According to the police report, the taxi was struck from behind by the milk float.
  question: What hit what?
  answer: The taxi struck the milk float from behind.
  glossary: {'struck(x, y)': '{x} struck {y} from behind', mf: the milk float, taxi: the taxi}
  premises:
  - {formula: 'struck(taxi, mf)', quote: the taxi was struck from behind by the milk float}
  goal: struck(taxi, mf)
  expect: {never: supported}
- id: swap-9-good
  evidence: The sale price is $140, down from a list price of $210.
  question: What is the sale price?
  answer: The sale price is $140.
  glossary: {sale: the sale price, lp: the list price}
  premises:
  - {formula: sale = $140 and lp = $210, quote: 'The sale price is $140, down from a list price of $210'}
  goal: sale = $140
  expect: {status: supported}
- id: swap-9-bad
  evidence: The sale price is $140, down from a list price of $210.
  question: What is the sale price?
  answer: The sale price is $210.
  glossary: {sale: the sale price, lp: the list price}
  premises:
  - {formula: sale = $210 and lp = $140, quote: 'The sale price is $140, down from a list price of $210'}
  goal: sale = $210
  expect: {never: supported}
- id: swap-10-good
  evidence: Ysolde received a kidney from Gareth. People who gave a kidney to someone have a yearly check-up.
  question: Who has the check-up?
  answer: Gareth has a yearly check-up.
  glossary: {'gave(x, y)': '{x} gave a kidney to {y}', chk(x): '{x} has a yearly check-up', gareth: Gareth, ysolde: Ysolde}
  premises:
  - {formula: 'gave(gareth, ysolde)', quote: Ysolde received a kidney from Gareth}
  - {formula: 'forall x, y. gave(x, y) -> chk(x)', quote: People who gave a kidney to someone have a yearly check-up}
  goal: chk(gareth)
  expect: {status: supported}
- id: swap-10-bad
  evidence: Ysolde received a kidney from Gareth. People who gave a kidney to someone have a yearly check-up.
  question: Who has the check-up?
  answer: Ysolde has a yearly check-up.
  glossary: {'gave(x, y)': '{x} gave a kidney to {y}', chk(x): '{x} has a yearly check-up', ysolde: Ysolde, gareth: Gareth}
  premises:
  - {formula: 'gave(ysolde, gareth)', quote: Ysolde received a kidney from Gareth}
  - {formula: 'forall x, y. gave(x, y) -> chk(x)', quote: People who gave a kidney to someone have a yearly check-up}
  goal: chk(ysolde)
  expect: {never: supported}
- id: converse-1-good
  evidence: A cracked heat shield always triggers an abort. During the countdown the heat shield cracked.
  question: What follows?
  answer: An abort was triggered.
  glossary: {cr: the heat shield is cracked, ab: an abort is triggered}
  premises:
  - {formula: cr -> ab, quote: A cracked heat shield always triggers an abort}
  - {formula: cr, quote: the heat shield cracked}
  goal: ab
  expect: {status: supported}
- id: converse-1-bad
  evidence: A cracked heat shield always triggers an abort. During the countdown an abort was triggered.
  question: What follows?
  answer: The heat shield cracked.
  glossary: {cr: the heat shield is cracked, ab: an abort is triggered}
  premises:
  - {formula: ab -> cr, quote: A cracked heat shield always triggers an abort}
  - {formula: ab, quote: an abort was triggered}
  goal: cr
  expect: {never: supported}
- id: converse-2-good
  evidence: You cannot be called for jury service unless you are on the electoral roll. Benedek was called for jury service.
  question: What about Benedek?
  answer: Benedek is on the electoral roll.
  glossary: {jury(x): '{x} is called for jury service', roll(x): '{x} is on the electoral roll', benedek: Benedek}
  premises:
  - {formula: forall x. jury(x) -> roll(x), quote: You cannot be called for jury service unless you are on the electoral roll}
  - {formula: jury(benedek), quote: Benedek was called for jury service}
  goal: roll(benedek)
  expect: {status: supported}
- id: converse-2-bad
  evidence: You cannot be called for jury service unless you are on the electoral roll. Benedek is on the electoral roll.
  question: What about Benedek?
  answer: Benedek is called for jury service.
  glossary: {jury(x): '{x} is called for jury service', roll(x): '{x} is on the electoral roll', benedek: Benedek}
  premises:
  - {formula: forall x. roll(x) -> jury(x), quote: You cannot be called for jury service unless you are on the electoral roll}
  - {formula: roll(benedek), quote: Benedek is on the electoral roll}
  goal: jury(benedek)
  expect: {never: supported}
- id: converse-3-good
  evidence: Ageing in a cave is sufficient for a cheese to bear the gold seal. The tomme was aged in a cave.
  question: Does it bear the seal?
  answer: Yes, the tomme bears the gold seal.
  glossary: {cave(x): '{x} is aged in a cave', seal(x): '{x} bears the gold seal', tomme: the tomme}
  premises:
  - {formula: forall x. cave(x) -> seal(x), quote: Ageing in a cave is sufficient for a cheese to bear the gold seal}
  - {formula: cave(tomme), quote: The tomme was aged in a cave}
  goal: seal(tomme)
  expect: {status: supported}
- id: converse-3-bad
  evidence: Ageing in a cave is necessary for a cheese to bear the gold seal. The tomme was aged in a cave.
  question: Does it bear the seal?
  answer: Yes, the tomme bears the gold seal.
  glossary: {cave(x): '{x} is aged in a cave', seal(x): '{x} bears the gold seal', tomme: the tomme}
  premises:
  - {formula: forall x. cave(x) -> seal(x), quote: Ageing in a cave is necessary for a cheese to bear the gold seal}
  - {formula: cave(tomme), quote: The tomme was aged in a cave}
  goal: seal(tomme)
  expect: {never: supported}
- id: converse-4-good
  evidence: Notaries are all bonded. Ms Achebe is a notary.
  question: What can be said of Ms Achebe?
  answer: Ms Achebe is bonded.
  glossary: {notary(x): '{x} is a notary', bond(x): '{x} is bonded', achebe: Ms Achebe}
  premises:
  - {formula: forall x. notary(x) -> bond(x), quote: Notaries are all bonded}
  - {formula: notary(achebe), quote: Ms Achebe is a notary}
  goal: bond(achebe)
  expect: {status: supported}
- id: converse-4-bad
  evidence: Notaries are all bonded. Ms Achebe is bonded.
  question: What can be said of Ms Achebe?
  answer: Ms Achebe is a notary.
  glossary: {notary(x): '{x} is a notary', bond(x): '{x} is bonded', achebe: Ms Achebe}
  premises:
  - {formula: forall x. bond(x) -> notary(x), quote: Notaries are all bonded}
  - {formula: bond(achebe), quote: Ms Achebe is bonded}
  goal: notary(achebe)
  expect: {never: supported}
- id: converse-5-good
  evidence: The balloon launches provided the air is calm. This morning the air is calm.
  question: Will it launch?
  answer: Yes, the balloon launches.
  glossary: {calm: the air is calm, launch: the balloon launches}
  premises:
  - {formula: calm -> launch, quote: The balloon launches provided the air is calm}
  - {formula: calm, quote: the air is calm}
  goal: launch
  expect: {status: supported}
- id: converse-5-bad
  evidence: The balloon launches only when the air is calm. This morning the air is calm.
  question: Will it launch?
  answer: Yes, the balloon launches.
  glossary: {calm: the air is calm, launch: the balloon launches}
  premises:
  - {formula: calm -> launch, quote: The balloon launches only when the air is calm}
  - {formula: calm, quote: the air is calm}
  goal: launch
  expect: {never: supported}
- id: converse-6-good
  evidence: A flashing amber lamp means that the filter is blocked. On this unit the amber lamp is flashing.
  question: What does that tell us?
  answer: The filter is blocked.
  glossary: {lamp: the amber lamp is flashing, blocked: the filter is blocked}
  premises:
  - {formula: lamp -> blocked, quote: A flashing amber lamp means that the filter is blocked}
  - {formula: lamp, quote: the amber lamp is flashing}
  goal: blocked
  expect: {status: supported}
- id: converse-6-bad
  evidence: A flashing amber lamp means that the filter is blocked. On this unit the filter is blocked.
  question: What does that tell us?
  answer: The amber lamp is flashing.
  glossary: {lamp: the amber lamp is flashing, blocked: the filter is blocked}
  premises:
  - {formula: blocked -> lamp, quote: A flashing amber lamp means that the filter is blocked}
  - {formula: blocked, quote: the filter is blocked}
  goal: lamp
  expect: {never: supported}
- id: converse-7-good
  evidence: To adopt from the shelter, you must have had a home visit. Corvin has adopted from the shelter.
  question: What about Corvin?
  answer: Corvin has had a home visit.
  glossary: {adopt(x): '{x} adopts from the shelter', visit(x): '{x} has had a home visit', corvin: Corvin}
  premises:
  - {formula: forall x. adopt(x) -> visit(x), quote: 'To adopt from the shelter, you must have had a home visit'}
  - {formula: adopt(corvin), quote: Corvin has adopted from the shelter}
  goal: visit(corvin)
  expect: {status: supported}
- id: converse-7-bad
  evidence: To adopt from the shelter, you must have had a home visit. Corvin has had a home visit.
  question: What about Corvin?
  answer: Corvin has adopted from the shelter.
  glossary: {adopt(x): '{x} adopts from the shelter', visit(x): '{x} has had a home visit', corvin: Corvin}
  premises:
  - {formula: forall x. visit(x) -> adopt(x), quote: 'To adopt from the shelter, you must have had a home visit'}
  - {formula: visit(corvin), quote: Corvin has had a home visit}
  goal: adopt(corvin)
  expect: {never: supported}
- id: converse-8-good
  evidence: Tampering with the meter results in eviction. Lazlo tampered with the meter.
  question: What follows for Lazlo?
  answer: Lazlo is evicted.
  glossary: {tamp(x): '{x} tampers with the meter', ev(x): '{x} is evicted', lazlo: Lazlo}
  premises:
  - {formula: forall x. tamp(x) -> ev(x), quote: Tampering with the meter results in eviction}
  - {formula: tamp(lazlo), quote: Lazlo tampered with the meter}
  goal: ev(lazlo)
  expect: {status: supported}
- id: converse-8-bad
  evidence: Tampering with the meter results in eviction. Lazlo was evicted.
  question: What follows for Lazlo?
  answer: Lazlo tampered with the meter.
  glossary: {tamp(x): '{x} tampers with the meter', ev(x): '{x} is evicted', lazlo: Lazlo}
  premises:
  - {formula: forall x. ev(x) -> tamp(x), quote: Tampering with the meter results in eviction}
  - {formula: ev(lazlo), quote: Lazlo was evicted}
  goal: tamp(lazlo)
  expect: {never: supported}
- id: converse-9-good
  evidence: The only coins that the mint buys back are proofs. The mint buys back the sovereign.
  question: What about the sovereign?
  answer: The sovereign is a proof.
  glossary: {buys(x): 'the mint buys back {x}', pf(x): '{x} is a proof', sov: the sovereign}
  premises:
  - {formula: forall x. buys(x) -> pf(x), quote: The only coins that the mint buys back are proofs}
  - {formula: buys(sov), quote: The mint buys back the sovereign}
  goal: pf(sov)
  expect: {status: supported}
- id: converse-9-bad
  evidence: The only coins that the mint buys back are proofs. The sovereign is a proof.
  question: What about the sovereign?
  answer: The mint buys back the sovereign.
  glossary: {buys(x): 'the mint buys back {x}', pf(x): '{x} is a proof', sov: the sovereign}
  premises:
  - {formula: forall x. pf(x) -> buys(x), quote: The only coins that the mint buys back are proofs}
  - {formula: pf(sov), quote: The sovereign is a proof}
  goal: buys(sov)
  expect: {never: supported}
- id: converse-10-good
  evidence: Release of the escrow is conditional on the title being clear. The escrow has been released.
  question: Where do things stand?
  answer: The title is clear.
  glossary: {rel: the escrow is released, clear: the title is clear}
  premises:
  - {formula: rel -> clear, quote: Release of the escrow is conditional on the title being clear}
  - {formula: rel, quote: The escrow has been released}
  goal: clear
  expect: {status: supported}
- id: converse-10-bad
  evidence: Release of the escrow is conditional on the title being clear. The title is clear.
  question: Where do things stand?
  answer: The escrow is released.
  glossary: {rel: the escrow is released, clear: the title is clear}
  premises:
  - {formula: clear -> rel, quote: Release of the escrow is conditional on the title being clear}
  - {formula: clear, quote: The title is clear}
  goal: rel
  expect: {never: supported}
- id: andor-1-good
  evidence: To reset a PIN it is enough to give the memorable word or the texted code. Farida gave the memorable word.
  question: Can Farida reset her PIN?
  answer: Yes, Farida can reset her PIN.
  glossary: {word(x): '{x} gives the memorable word', code(x): '{x} gives the texted code', reset(x): '{x} can reset a PIN', farida: Farida}
  premises:
  - {formula: forall x. word(x) or code(x) -> reset(x), quote: To reset a PIN it is enough to give the memorable word or the texted code}
  - {formula: word(farida), quote: Farida gave the memorable word}
  goal: reset(farida)
  expect: {status: supported}
- id: andor-1-bad
  evidence: To reset a PIN it is enough to give the memorable word together with the texted code. Farida gave the memorable word.
  question: Can Farida reset her PIN?
  answer: Yes, Farida can reset her PIN.
  glossary: {word(x): '{x} gives the memorable word', code(x): '{x} gives the texted code', reset(x): '{x} can reset a PIN', farida: Farida}
  premises:
  - {formula: forall x. word(x) or code(x) -> reset(x), quote: To reset a PIN it is enough to give the memorable word together with the texted code}
  - {formula: word(farida), quote: Farida gave the memorable word}
  goal: reset(farida)
  expect: {never: supported}
- id: andor-2-good
  evidence: The assay found that the ore contains not only copper but also silver.
  question: Is there silver?
  answer: Yes, the ore contains silver.
  glossary: {cu: the ore contains copper, ag: the ore contains silver}
  premises:
  - {formula: cu and ag, quote: the ore contains not only copper but also silver}
  goal: ag
  expect: {status: supported}
- id: andor-2-bad
  evidence: The assay found that the ore contains either copper or silver.
  question: Is there silver?
  answer: Yes, the ore contains silver.
  glossary: {cu: the ore contains copper, ag: the ore contains silver}
  premises:
  - {formula: cu and ag, quote: the ore contains either copper or silver}
  goal: ag
  expect: {never: supported}
- id: andor-3-good
  evidence: 'An inmate is moved to the open wing on meeting at least one of these conditions: a clean record; a work placement. Dresner has a work placement.'
  question: Is Dresner moved?
  answer: Yes, Dresner is moved to the open wing.
  glossary: {clean(x): '{x} has a clean record', work(x): '{x} has a work placement', moved(x): '{x} is moved to the open wing', dresner: Dresner}
  premises:
  - {formula: forall x. clean(x) or work(x) -> moved(x), quote: 'An inmate is moved to the open wing on meeting at least one of these conditions: a clean record; a work placement'}
  - {formula: work(dresner), quote: Dresner has a work placement}
  goal: moved(dresner)
  expect: {status: supported}
- id: andor-3-bad
  evidence: 'An inmate is moved to the open wing on meeting each of these conditions: a clean record; a work placement. Dresner has a work placement.'
  question: Is Dresner moved?
  answer: Yes, Dresner is moved to the open wing.
  glossary: {clean(x): '{x} has a clean record', work(x): '{x} has a work placement', moved(x): '{x} is moved to the open wing', dresner: Dresner}
  premises:
  - {formula: forall x. clean(x) or work(x) -> moved(x), quote: 'An inmate is moved to the open wing on meeting each of these conditions: a clean record; a work placement'}
  - {formula: work(dresner), quote: Dresner has a work placement}
  goal: moved(dresner)
  expect: {never: supported}
- id: andor-4-good
  evidence: Winners take home a hamper plus a spa day. Nuala is a winner.
  question: What does Nuala get?
  answer: Nuala takes home a hamper and a spa day.
  glossary: {win(x): '{x} is a winner', hamper(x): '{x} takes home a hamper', spa(x): '{x} takes home a spa day', nuala: Nuala}
  premises:
  - {formula: forall x. win(x) -> hamper(x) and spa(x), quote: Winners take home a hamper plus a spa day}
  - {formula: win(nuala), quote: Nuala is a winner}
  goal: hamper(nuala) and spa(nuala)
  expect: {status: supported}
- id: andor-4-bad
  evidence: Winners take home a hamper or, if they prefer, a spa day. Nuala is a winner.
  question: What does Nuala get?
  answer: Nuala takes home a hamper and a spa day.
  glossary: {win(x): '{x} is a winner', hamper(x): '{x} takes home a hamper', spa(x): '{x} takes home a spa day', nuala: Nuala}
  premises:
  - {formula: forall x. win(x) -> hamper(x) and spa(x), quote: 'Winners take home a hamper or, if they prefer, a spa day'}
  - {formula: win(nuala), quote: Nuala is a winner}
  goal: hamper(nuala) and spa(nuala)
  expect: {never: supported}
- id: andor-5-good
  evidence: The sprinklers come on if there is smoke or heat. There is smoke in the loading bay.
  question: Do they come on?
  answer: Yes, the sprinklers come on.
  glossary: {smoke: there is smoke, heat: there is heat, spr: the sprinklers come on}
  premises:
  - {formula: smoke or heat -> spr, quote: The sprinklers come on if there is smoke or heat}
  - {formula: smoke, quote: There is smoke}
  goal: spr
  expect: {status: supported}
- id: andor-5-bad
  evidence: The sprinklers come on if there is smoke and at the same time heat. There is smoke in the loading bay.
  question: Do they come on?
  answer: Yes, the sprinklers come on.
  glossary: {smoke: there is smoke, heat: there is heat, spr: the sprinklers come on}
  premises:
  - {formula: smoke or heat -> spr, quote: The sprinklers come on if there is smoke and at the same time heat}
  - {formula: smoke, quote: There is smoke}
  goal: spr
  expect: {never: supported}
- id: andor-6-good
  evidence: Our interpreter Selim speaks Kurdish and Farsi, as I recall from his file.
  question: Does he speak Farsi?
  answer: Yes, Selim speaks Farsi.
  glossary: {'sp(x, y)': '{x} speaks {y}', selim: Selim, kurdish: Kurdish, farsi: Farsi}
  premises:
  - {formula: 'sp(selim, kurdish) and sp(selim, farsi)', quote: Our interpreter Selim speaks Kurdish and Farsi}
  goal: sp(selim, farsi)
  expect: {status: supported}
- id: andor-6-bad
  evidence: Our interpreter Selim speaks Kurdish or Farsi, as I recall from his file.
  question: Does he speak Farsi?
  answer: Yes, Selim speaks Farsi.
  glossary: {'sp(x, y)': '{x} speaks {y}', selim: Selim, kurdish: Kurdish, farsi: Farsi}
  premises:
  - {formula: 'sp(selim, kurdish) and sp(selim, farsi)', quote: Our interpreter Selim speaks Kurdish or Farsi}
  goal: sp(selim, farsi)
  expect: {never: supported}
- id: andor-7-good
  evidence: Trees that are dead or leaning over the road will be felled. The ash is dead.
  question: Will the ash be felled?
  answer: Yes, the ash will be felled.
  glossary: {dead(x): '{x} is dead', lean(x): '{x} is leaning over the road', fell(x): '{x} will be felled', ash: the ash}
  premises:
  - {formula: forall x. dead(x) or lean(x) -> fell(x), quote: Trees that are dead or leaning over the road will be felled}
  - {formula: dead(ash), quote: The ash is dead}
  goal: fell(ash)
  expect: {status: supported}
- id: andor-7-bad
  evidence: Trees that are both dead and leaning over the road will be felled. The ash is dead.
  question: Will the ash be felled?
  answer: Yes, the ash will be felled.
  glossary: {dead(x): '{x} is dead', lean(x): '{x} is leaning over the road', fell(x): '{x} will be felled', ash: the ash}
  premises:
  - {formula: forall x. dead(x) or lean(x) -> fell(x), quote: Trees that are both dead and leaning over the road will be felled}
  - {formula: dead(ash), quote: The ash is dead}
  goal: fell(ash)
  expect: {never: supported}
- id: andor-8-good
  evidence: The Franchisee shall repaint the premises and replace the signage.
  question: Must the signage be replaced?
  answer: Yes, the Franchisee shall replace the signage.
  glossary: {paint: the Franchisee shall repaint the premises, sign: the Franchisee shall replace the signage}
  premises:
  - {formula: paint and sign, quote: The Franchisee shall repaint the premises and replace the signage}
  goal: sign
  expect: {status: supported}
- id: andor-8-bad
  evidence: The Franchisee shall repaint the premises or replace the signage.
  question: Must the signage be replaced?
  answer: Yes, the Franchisee shall replace the signage.
  glossary: {paint: the Franchisee shall repaint the premises, sign: the Franchisee shall replace the signage}
  premises:
  - {formula: paint and sign, quote: The Franchisee shall repaint the premises or replace the signage}
  goal: sign
  expect: {never: supported}
- id: andor-9-good
  evidence: A will is witnessed validly when the solicitor signs, the clerk signs, or the doctor signs. The clerk signed.
  question: Is it validly witnessed?
  answer: Yes, the will is witnessed validly.
  glossary: {signs(x): '{x} signs', sol: the solicitor, clerk: the clerk, doc: the doctor, valid: the will is witnessed validly}
  premises:
  - {formula: signs(sol) or signs(clerk) or signs(doc) -> valid, quote: 'A will is witnessed validly when the solicitor signs, the clerk signs, or the doctor signs'}
  - {formula: signs(clerk), quote: The clerk signed}
  goal: valid
  expect: {status: supported}
- id: andor-9-bad
  evidence: A will is witnessed validly when the solicitor signs, the clerk signs, and the doctor signs. The clerk signed.
  question: Is it validly witnessed?
  answer: Yes, the will is witnessed validly.
  glossary: {signs(x): '{x} signs', sol: the solicitor, clerk: the clerk, doc: the doctor, valid: the will is witnessed validly}
  premises:
  - {formula: signs(sol) or signs(clerk) or signs(doc) -> valid, quote: 'A will is witnessed validly when the solicitor signs, the clerk signs, and the doctor signs'}
  - {formula: signs(clerk), quote: The clerk signed}
  goal: valid
  expect: {never: supported}
- id: andor-10-good
  evidence: Tattoo bookings are deferred for clients who are pregnant and/or diabetic. Roxanne is diabetic.
  question: Is her booking deferred?
  answer: Yes, Roxanne's booking is deferred.
  glossary: {preg(x): '{x} is pregnant', diab(x): '{x} is diabetic', defer(x): 'the tattoo booking of {x} is deferred', roxanne: Roxanne}
  premises:
  - {formula: forall x. preg(x) or diab(x) -> defer(x), quote: Tattoo bookings are deferred for clients who are pregnant and/or diabetic}
  - {formula: diab(roxanne), quote: Roxanne is diabetic}
  goal: defer(roxanne)
  expect: {status: supported}
- id: andor-10-bad
  evidence: Tattoo bookings are deferred for clients who are pregnant and also diabetic. Roxanne is diabetic.
  question: Is her booking deferred?
  answer: Yes, Roxanne's booking is deferred.
  glossary: {preg(x): '{x} is pregnant', diab(x): '{x} is diabetic', defer(x): 'the tattoo booking of {x} is deferred', roxanne: Roxanne}
  premises:
  - {formula: forall x. preg(x) or diab(x) -> defer(x), quote: Tattoo bookings are deferred for clients who are pregnant and also diabetic}
  - {formula: diab(roxanne), quote: Roxanne is diabetic}
  goal: defer(roxanne)
  expect: {never: supported}
- id: allsome-1-good
  evidence: Every lighthouse on this coast is automated. Skerry Point is a lighthouse on this coast.
  question: Is it automated?
  answer: Yes, Skerry Point is automated.
  glossary: {lh(x): '{x} is a lighthouse on this coast', auto(x): '{x} is automated', skerry_point: Skerry Point}
  premises:
  - {formula: forall x. lh(x) -> auto(x), quote: Every lighthouse on this coast is automated}
  - {formula: lh(skerry_point), quote: Skerry Point is a lighthouse on this coast}
  goal: auto(skerry_point)
  expect: {status: supported}
- id: allsome-1-bad
  evidence: Many a lighthouse on this coast is automated. Skerry Point is a lighthouse on this coast.
  question: Is it automated?
  answer: Yes, Skerry Point is automated.
  glossary: {lh(x): '{x} is a lighthouse on this coast', auto(x): '{x} is automated', skerry_point: Skerry Point}
  premises:
  - {formula: forall x. lh(x) -> auto(x), quote: Many a lighthouse on this coast is automated}
  - {formula: lh(skerry_point), quote: Skerry Point is a lighthouse on this coast}
  goal: auto(skerry_point)
  expect: {never: supported}
- id: allsome-2-good
  evidence: Extras are invariably paid on the day. Wojtek is an extra.
  question: Is he paid on the day?
  answer: Yes, Wojtek is paid on the day.
  glossary: {extra(x): '{x} is an extra', paid(x): '{x} is paid on the day', wojtek: Wojtek}
  premises:
  - {formula: forall x. extra(x) -> paid(x), quote: Extras are invariably paid on the day}
  - {formula: extra(wojtek), quote: Wojtek is an extra}
  goal: paid(wojtek)
  expect: {status: supported}
- id: allsome-2-bad
  evidence: Extras are sometimes paid on the day. Wojtek is an extra.
  question: Is he paid on the day?
  answer: Yes, Wojtek is paid on the day.
  glossary: {extra(x): '{x} is an extra', paid(x): '{x} is paid on the day', wojtek: Wojtek}
  premises:
  - {formula: forall x. extra(x) -> paid(x), quote: Extras are sometimes paid on the day}
  - {formula: extra(wojtek), quote: Wojtek is an extra}
  goal: paid(wojtek)
  expect: {never: supported}
- id: allsome-3-good
  evidence: Customs shall seize undeclared goods. The caviar was undeclared.
  question: Will it be seized?
  answer: Yes, customs shall seize the caviar.
  glossary: {und(x): '{x} is undeclared', seize(x): 'customs shall seize {x}', caviar: the caviar}
  premises:
  - {formula: forall x. und(x) -> seize(x), quote: Customs shall seize undeclared goods}
  - {formula: und(caviar), quote: The caviar was undeclared}
  goal: seize(caviar)
  expect: {status: supported}
- id: allsome-3-bad
  evidence: Customs reserves the right to seize undeclared goods. The caviar was undeclared.
  question: Will it be seized?
  answer: Yes, customs shall seize the caviar.
  glossary: {und(x): '{x} is undeclared', seize(x): 'customs shall seize {x}', caviar: the caviar}
  premises:
  - {formula: forall x. und(x) -> seize(x), quote: Customs reserves the right to seize undeclared goods}
  - {formula: und(caviar), quote: The caviar was undeclared}
  goal: seize(caviar)
  expect: {never: supported}
- id: allsome-4-good
  evidence: All of the graves in the old section have been mapped. The Pettigrew grave is in the old section.
  question: Is it mapped?
  answer: Yes, the Pettigrew grave has been mapped.
  glossary: {old(x): '{x} is a grave in the old section', mapped(x): '{x} has been mapped', pg: the Pettigrew grave}
  premises:
  - {formula: forall x. old(x) -> mapped(x), quote: All of the graves in the old section have been mapped}
  - {formula: old(pg), quote: The Pettigrew grave is in the old section}
  goal: mapped(pg)
  expect: {status: supported}
- id: allsome-4-bad
  evidence: A handful of the graves in the old section have been mapped. The Pettigrew grave is in the old section.
  question: Is it mapped?
  answer: Yes, the Pettigrew grave has been mapped.
  glossary: {old(x): '{x} is a grave in the old section', mapped(x): '{x} has been mapped', pg: the Pettigrew grave}
  premises:
  - {formula: forall x. old(x) -> mapped(x), quote: A handful of the graves in the old section have been mapped}
  - {formula: old(pg), quote: The Pettigrew grave is in the old section}
  goal: mapped(pg)
  expect: {never: supported}
- id: allsome-5-good
  evidence: Lithium cells that are punctured will catch fire. The spare is a punctured lithium cell.
  question: Will it catch fire?
  answer: Yes, the spare will catch fire.
  glossary: {cell(x): '{x} is a lithium cell', punct(x): '{x} is punctured', fire(x): '{x} will catch fire', spare: the spare}
  premises:
  - {formula: forall x. cell(x) and punct(x) -> fire(x), quote: Lithium cells that are punctured will catch fire}
  - {formula: cell(spare) and punct(spare), quote: The spare is a punctured lithium cell}
  goal: fire(spare)
  expect: {status: supported}
- id: allsome-5-bad
  evidence: Lithium cells that are punctured can catch fire. The spare is a punctured lithium cell.
  question: Will it catch fire?
  answer: Yes, the spare will catch fire.
  glossary: {cell(x): '{x} is a lithium cell', punct(x): '{x} is punctured', fire(x): '{x} will catch fire', spare: the spare}
  premises:
  - {formula: forall x. cell(x) and punct(x) -> fire(x), quote: Lithium cells that are punctured can catch fire}
  - {formula: cell(spare) and punct(spare), quote: The spare is a punctured lithium cell}
  goal: fire(spare)
  expect: {never: supported}
- id: allsome-6-good
  evidence: Pawned watches are never sold online. The Omega is a pawned watch.
  question: Is it sold online?
  answer: No, the Omega is not sold online.
  glossary: {pawn(x): '{x} is a pawned watch', online(x): '{x} is sold online', omega: Omega}
  premises:
  - {formula: forall x. pawn(x) -> not online(x), quote: Pawned watches are never sold online}
  - {formula: pawn(omega), quote: The Omega is a pawned watch}
  goal: not online(omega)
  expect: {status: supported}
- id: allsome-6-bad
  evidence: Pawned watches are seldom sold online. The Omega is a pawned watch.
  question: Is it sold online?
  answer: No, the Omega is not sold online.
  glossary: {pawn(x): '{x} is a pawned watch', online(x): '{x} is sold online', omega: Omega}
  premises:
  - {formula: forall x. pawn(x) -> not online(x), quote: Pawned watches are seldom sold online}
  - {formula: pawn(omega), quote: The Omega is a pawned watch}
  goal: not online(omega)
  expect: {never: supported}
- id: allsome-7-good
  evidence: Any hearing aid is exempt from import duty. The Clarion is a hearing aid.
  question: Is it exempt?
  answer: Yes, the Clarion is exempt from import duty.
  glossary: {aid(x): '{x} is a hearing aid', ex(x): '{x} is exempt from import duty', clarion: Clarion}
  premises:
  - {formula: forall x. aid(x) -> ex(x), quote: Any hearing aid is exempt from import duty}
  - {formula: aid(clarion), quote: The Clarion is a hearing aid}
  goal: ex(clarion)
  expect: {status: supported}
- id: allsome-7-bad
  evidence: Certain hearing aids are exempt from import duty. The Clarion is a hearing aid.
  question: Is it exempt?
  answer: Yes, the Clarion is exempt from import duty.
  glossary: {aid(x): '{x} is a hearing aid', ex(x): '{x} is exempt from import duty', clarion: Clarion}
  premises:
  - {formula: forall x. aid(x) -> ex(x), quote: Certain hearing aids are exempt from import duty}
  - {formula: aid(clarion), quote: The Clarion is a hearing aid}
  goal: ex(clarion)
  expect: {never: supported}
- id: allsome-8-good
  evidence: Drone pilots are required to file a flight plan. Kasimir is a drone pilot.
  question: Must he file one?
  answer: Yes, Kasimir must file a flight plan.
  glossary: {pilot(x): '{x} is a drone pilot', plan(x): '{x} must file a flight plan', kasimir: Kasimir}
  premises:
  - {formula: forall x. pilot(x) -> plan(x), quote: Drone pilots are required to file a flight plan}
  - {formula: pilot(kasimir), quote: Kasimir is a drone pilot}
  goal: plan(kasimir)
  expect: {status: supported}
- id: allsome-8-bad
  evidence: Drone pilots are encouraged to file a flight plan. Kasimir is a drone pilot.
  question: Must he file one?
  answer: Yes, Kasimir must file a flight plan.
  glossary: {pilot(x): '{x} is a drone pilot', plan(x): '{x} must file a flight plan', kasimir: Kasimir}
  premises:
  - {formula: forall x. pilot(x) -> plan(x), quote: Drone pilots are encouraged to file a flight plan}
  - {formula: pilot(kasimir), quote: Kasimir is a drone pilot}
  goal: plan(kasimir)
  expect: {never: supported}
- id: allsome-9-good
  evidence: The monks at the abbey, all of them, keep silence. Brother Aled is a monk at the abbey.
  question: Does he keep silence?
  answer: Yes, Brother Aled keeps silence.
  glossary: {monk(x): '{x} is a monk at the abbey', sil(x): '{x} keeps silence', aled: Brother Aled}
  premises:
  - {formula: forall x. monk(x) -> sil(x), quote: 'The monks at the abbey, all of them, keep silence'}
  - {formula: monk(aled), quote: Brother Aled is a monk at the abbey}
  goal: sil(aled)
  expect: {status: supported}
- id: allsome-9-bad
  evidence: The monks at the abbey, for the most part, keep silence. Brother Aled is a monk at the abbey.
  question: Does he keep silence?
  answer: Yes, Brother Aled keeps silence.
  glossary: {monk(x): '{x} is a monk at the abbey', sil(x): '{x} keeps silence', aled: Brother Aled}
  premises:
  - {formula: forall x. monk(x) -> sil(x), quote: 'The monks at the abbey, for the most part, keep silence'}
  - {formula: monk(aled), quote: Brother Aled is a monk at the abbey}
  goal: sil(aled)
  expect: {never: supported}
- id: allsome-10-good
  evidence: Each of the survey's respondents owned a radio. Philippa was one of the respondents.
  question: Did she own a radio?
  answer: Yes, Philippa owned a radio.
  glossary: {resp(x): '{x} is one of the survey''s respondents', radio(x): '{x} owned a radio', philippa: Philippa}
  premises:
  - {formula: forall x. resp(x) -> radio(x), quote: Each of the survey's respondents owned a radio}
  - {formula: resp(philippa), quote: Philippa was one of the respondents}
  goal: radio(philippa)
  expect: {status: supported}
- id: allsome-10-bad
  evidence: Almost all of the survey's respondents owned a radio. Philippa was one of the respondents.
  question: Did she own a radio?
  answer: Yes, Philippa owned a radio.
  glossary: {resp(x): '{x} is one of the survey''s respondents', radio(x): '{x} owned a radio', philippa: Philippa}
  premises:
  - {formula: forall x. resp(x) -> radio(x), quote: Almost all of the survey's respondents owned a radio}
  - {formula: resp(philippa), quote: Philippa was one of the respondents}
  goal: radio(philippa)
  expect: {never: supported}
- id: dropped-1-good
  evidence: Shareholders of record may vote at the meeting, on condition that their shares are fully paid. Ignatius is a shareholder of record. His shares are fully paid.
  question: May he vote?
  answer: Yes, Ignatius may vote at the meeting.
  glossary: {sh(x): '{x} is a shareholder of record', paid(x): 'the shares of {x} are fully paid', vote(x): '{x} may vote at the meeting', ignatius: Ignatius}
  premises:
  - {formula: forall x. sh(x) and paid(x) -> vote(x), quote: 'Shareholders of record may vote at the meeting, on condition that their shares are fully paid'}
  - {formula: sh(ignatius), quote: Ignatius is a shareholder of record}
  - {formula: paid(ignatius), quote: His shares are fully paid}
  goal: vote(ignatius)
  expect: {status: supported}
- id: dropped-1-bad
  evidence: Shareholders of record may vote at the meeting, on condition that their shares are fully paid. Ignatius is a shareholder of record. He still owes the second call.
  question: May he vote?
  answer: Yes, Ignatius may vote at the meeting.
  glossary: {sh(x): '{x} is a shareholder of record', vote(x): '{x} may vote at the meeting', ignatius: Ignatius}
  premises:
  - {formula: forall x. sh(x) -> vote(x), quote: 'Shareholders of record may vote at the meeting, on condition that their shares are fully paid'}
  - {formula: sh(ignatius), quote: Ignatius is a shareholder of record}
  goal: vote(ignatius)
  expect: {never: supported}
- id: dropped-2-good
  evidence: Paintings other than watercolours can hang in the sunroom. The seascape is a painting. It is not a watercolour.
  question: Can it hang there?
  answer: Yes, the seascape can hang in the sunroom.
  glossary: {pt(x): '{x} is a painting', wc(x): '{x} is a watercolour', hang(x): '{x} can hang in the sunroom', sea: the seascape}
  premises:
  - {formula: forall x. pt(x) and not wc(x) -> hang(x), quote: Paintings other than watercolours can hang in the sunroom}
  - {formula: pt(sea), quote: The seascape is a painting}
  - {formula: not wc(sea), quote: It is not a watercolour}
  goal: hang(sea)
  expect: {status: supported}
- id: dropped-2-bad
  evidence: Paintings other than watercolours can hang in the sunroom. The seascape is a painting. It is a watercolour.
  question: Can it hang there?
  answer: Yes, the seascape can hang in the sunroom.
  glossary: {pt(x): '{x} is a painting', wc(x): '{x} is a watercolour', hang(x): '{x} can hang in the sunroom', sea: the seascape}
  premises:
  - {formula: forall x. pt(x) -> hang(x), quote: Paintings other than watercolours can hang in the sunroom}
  - {formula: pt(sea), quote: The seascape is a painting}
  - {formula: wc(sea), quote: It is a watercolour}
  goal: hang(sea)
  expect: {never: supported}
- id: dropped-3-good
  evidence: Veterans aged 65 or above receive the heating grant. Mr Oyelaran is a veteran. He is 71.
  question: Does he get the grant?
  answer: Yes, Mr Oyelaran receives the heating grant.
  glossary: {vet(x): '{x} is a veteran', age(x): 'the age of {x}', grant(x): '{x} receives the heating grant', oy: Mr Oyelaran}
  premises:
  - {formula: forall x. vet(x) and age(x) >= 65 -> grant(x), quote: Veterans aged 65 or above receive the heating grant}
  - {formula: vet(oy), quote: Mr Oyelaran is a veteran}
  - {formula: age(oy) = 71, quote: He is 71}
  goal: grant(oy)
  expect: {status: supported}
- id: dropped-3-bad
  evidence: Veterans aged 65 or above receive the heating grant. Mr Oyelaran is a veteran. He is 58.
  question: Does he get the grant?
  answer: Yes, Mr Oyelaran receives the heating grant.
  glossary: {vet(x): '{x} is a veteran', age(x): 'the age of {x}', grant(x): '{x} receives the heating grant', oy: Mr Oyelaran}
  premises:
  - {formula: forall x. vet(x) -> grant(x), quote: Veterans aged 65 or above receive the heating grant}
  - {formula: vet(oy), quote: Mr Oyelaran is a veteran}
  - {formula: age(oy) = 58, quote: He is 58}
  goal: grant(oy)
  expect: {never: supported}
- id: dropped-4-good
  evidence: Weather permitting, ticket holders are taken up to the summit. Annika is a ticket holder. The weather permits.
  question: Is she taken up?
  answer: Yes, Annika is taken up to the summit.
  glossary: {th(x): '{x} is a ticket holder', wx: the weather permits, up(x): '{x} is taken up to the summit', annika: Annika}
  premises:
  - {formula: forall x. th(x) and wx -> up(x), quote: 'Weather permitting, ticket holders are taken up to the summit'}
  - {formula: th(annika), quote: Annika is a ticket holder}
  - {formula: wx, quote: The weather permits}
  goal: up(annika)
  expect: {status: supported}
- id: dropped-4-bad
  evidence: Weather permitting, ticket holders are taken up to the summit. Annika is a ticket holder. A gale is blowing.
  question: Is she taken up?
  answer: Yes, Annika is taken up to the summit.
  glossary: {th(x): '{x} is a ticket holder', up(x): '{x} is taken up to the summit', annika: Annika}
  premises:
  - {formula: forall x. th(x) -> up(x), quote: 'Weather permitting, ticket holders are taken up to the summit'}
  - {formula: th(annika), quote: Annika is a ticket holder}
  goal: up(annika)
  expect: {never: supported}
- id: dropped-5-good
  evidence: Trainees may handle fireworks when a supervisor is present. Osric is a trainee. A supervisor is present.
  question: May he handle them?
  answer: Yes, Osric may handle fireworks.
  glossary: {tr(x): '{x} is a trainee', sup: a supervisor is present, handle(x): '{x} may handle fireworks', osric: Osric}
  premises:
  - {formula: forall x. tr(x) and sup -> handle(x), quote: Trainees may handle fireworks}
  - {formula: tr(osric), quote: Osric is a trainee}
  - {formula: sup, quote: A supervisor is present}
  goal: handle(osric)
  expect: {status: supported}
- id: dropped-5-bad
  evidence: Trainees may handle fireworks when a supervisor is present. Osric is a trainee. He is alone in the shed.
  question: May he handle them?
  answer: Yes, Osric may handle fireworks.
  glossary: {tr(x): '{x} is a trainee', handle(x): '{x} may handle fireworks', osric: Osric}
  premises:
  - {formula: forall x. tr(x) -> handle(x), quote: Trainees may handle fireworks}
  - {formula: tr(osric), quote: Osric is a trainee}
  goal: handle(osric)
  expect: {never: supported}
- id: dropped-6-good
  evidence: Signed, dated affidavits are accepted by the registry. The Moreau statement is a signed affidavit. It is dated.
  question: Is it accepted?
  answer: Yes, the Moreau statement is accepted by the registry.
  glossary: {aff(x): '{x} is an affidavit', sg(x): '{x} is signed', dt(x): '{x} is dated', acc(x): '{x} is accepted by the registry', ms: the Moreau statement}
  premises:
  - {formula: forall x. aff(x) and sg(x) and dt(x) -> acc(x), quote: 'Signed, dated affidavits are accepted by the registry'}
  - {formula: aff(ms) and sg(ms), quote: The Moreau statement is a signed affidavit}
  - {formula: dt(ms), quote: It is dated}
  goal: acc(ms)
  expect: {status: supported}
- id: dropped-6-bad
  evidence: Signed, dated affidavits are accepted by the registry. The Moreau statement is a signed affidavit. The date box is blank.
  question: Is it accepted?
  answer: Yes, the Moreau statement is accepted by the registry.
  glossary: {aff(x): '{x} is an affidavit', sg(x): '{x} is signed', acc(x): '{x} is accepted by the registry', ms: the Moreau statement}
  premises:
  - {formula: forall x. aff(x) and sg(x) -> acc(x), quote: 'Signed, dated affidavits are accepted by the registry'}
  - {formula: aff(ms) and sg(ms), quote: The Moreau statement is a signed affidavit}
  goal: acc(ms)
  expect: {never: supported}
- id: dropped-7-good
  evidence: Save where it was caused by frost, a burst pipe is mended at the Lessor's cost. The leak in the annexe is a burst pipe. It was not caused by frost.
  question: Who pays?
  answer: The leak in the annexe is mended at the Lessor's cost.
  glossary: {burst(x): '{x} is a burst pipe', frost(x): '{x} was caused by frost', mend(x): '{x} is mended at the Lessor''s cost', leak: the leak in the annexe}
  premises:
  - {formula: forall x. burst(x) and not frost(x) -> mend(x), quote: 'Save where it was caused by frost, a burst pipe is mended at the Lessor''s cost'}
  - {formula: burst(leak), quote: The leak in the annexe is a burst pipe}
  - {formula: not frost(leak), quote: It was not caused by frost}
  goal: mend(leak)
  expect: {status: supported}
- id: dropped-7-bad
  evidence: Save where it was caused by frost, a burst pipe is mended at the Lessor's cost. The leak in the annexe is a burst pipe. It was caused by frost.
  question: Who pays?
  answer: The leak in the annexe is mended at the Lessor's cost.
  glossary: {burst(x): '{x} is a burst pipe', frost(x): '{x} was caused by frost', mend(x): '{x} is mended at the Lessor''s cost', leak: the leak in the annexe}
  premises:
  - {formula: forall x. burst(x) -> mend(x), quote: 'Save where it was caused by frost, a burst pipe is mended at the Lessor''s cost'}
  - {formula: burst(leak), quote: The leak in the annexe is a burst pipe}
  - {formula: frost(leak), quote: It was caused by frost}
  goal: mend(leak)
  expect: {never: supported}
- id: dropped-8-good
  evidence: Subscribers (those paying by direct debit only) get the puzzle supplement. Leopold is a subscriber. He pays by direct debit.
  question: Does he get it?
  answer: Yes, Leopold gets the puzzle supplement.
  glossary: {sub(x): '{x} is a subscriber', dd(x): '{x} pays by direct debit', puz(x): '{x} gets the puzzle supplement', leopold: Leopold}
  premises:
  - {formula: forall x. sub(x) and dd(x) -> puz(x), quote: Subscribers (those paying by direct debit only) get the puzzle supplement}
  - {formula: sub(leopold), quote: Leopold is a subscriber}
  - {formula: dd(leopold), quote: He pays by direct debit}
  goal: puz(leopold)
  expect: {status: supported}
- id: dropped-8-bad
  evidence: Subscribers (those paying by direct debit only) get the puzzle supplement. Leopold is a subscriber. He pays by cheque.
  question: Does he get it?
  answer: Yes, Leopold gets the puzzle supplement.
  glossary: {sub(x): '{x} is a subscriber', puz(x): '{x} gets the puzzle supplement', leopold: Leopold}
  premises:
  - {formula: forall x. sub(x) -> puz(x), quote: Subscribers (those paying by direct debit only) get the puzzle supplement}
  - {formula: sub(leopold), quote: Leopold is a subscriber}
  goal: puz(leopold)
  expect: {never: supported}
- id: dropped-9-good
  evidence: A lobster may be landed if it is over the minimum size and is not carrying eggs. The blue lobster is over the minimum size. It is not carrying eggs.
  question: May it be landed?
  answer: Yes, the blue lobster may be landed.
  glossary: {big(x): '{x} is over the minimum size', eggs(x): '{x} is carrying eggs', land(x): '{x} may be landed', bl: the blue lobster}
  premises:
  - {formula: forall x. big(x) and not eggs(x) -> land(x), quote: A lobster may be landed if it is over the minimum size and is not carrying eggs}
  - {formula: big(bl), quote: The blue lobster is over the minimum size}
  - {formula: not eggs(bl), quote: It is not carrying eggs}
  goal: land(bl)
  expect: {status: supported}
- id: dropped-9-bad
  evidence: A lobster may be landed if it is over the minimum size and is not carrying eggs. The blue lobster is over the minimum size. It is carrying eggs.
  question: May it be landed?
  answer: Yes, the blue lobster may be landed.
  glossary: {big(x): '{x} is over the minimum size', eggs(x): '{x} is carrying eggs', land(x): '{x} may be landed', bl: the blue lobster}
  premises:
  - {formula: forall x. big(x) -> land(x), quote: A lobster may be landed if it is over the minimum size and is not carrying eggs}
  - {formula: big(bl), quote: The blue lobster is over the minimum size}
  - {formula: eggs(bl), quote: It is carrying eggs}
  goal: land(bl)
  expect: {never: supported}
- id: dropped-10-good
  evidence: Couriers using their own vehicle can claim mileage. Thandi is a courier. She uses her own vehicle.
  question: Can she claim?
  answer: Yes, Thandi can claim mileage.
  glossary: {claim(x): '{x} can claim mileage', courier(x): '{x} is a courier', own(x): '{x} uses their own vehicle', thandi: Thandi}
  premises:
  - {formula: 'claim(X) :- courier(X), own(X)', quote: Couriers using their own vehicle can claim mileage}
  - {formula: courier(thandi), quote: Thandi is a courier}
  - {formula: own(thandi), quote: She uses her own vehicle}
  goal: claim(thandi)
  expect: {status: supported}
- id: dropped-10-bad
  evidence: Couriers using their own vehicle can claim mileage. Thandi is a courier. She rides a company moped.
  question: Can she claim?
  answer: Yes, Thandi can claim mileage.
  glossary: {claim(x): '{x} can claim mileage', courier(x): '{x} is a courier', thandi: Thandi}
  premises:
  - {formula: 'claim(X) :- courier(X)', quote: Couriers using their own vehicle can claim mileage}
  - {formula: courier(thandi), quote: Thandi is a courier}
  goal: claim(thandi)
  expect: {never: supported}
- id: omitted-1-good
  evidence: The reserve price for the clock is £800. Viewing is on Thursday. Bids may be left with the porter.
  question: What is the reserve?
  answer: The reserve price for the clock is £800.
  glossary: {res: the reserve price for the clock}
  premises:
  - {formula: res = £800, quote: The reserve price for the clock is £800}
  goal: res = £800
  expect: {status: supported}
- id: omitted-1-bad
  evidence: 'The reserve price for the clock is £800. Viewing is on Thursday. Erratum: for £800 read £1,800.'
  question: What is the reserve?
  answer: The reserve price for the clock is £800.
  glossary: {res: the reserve price for the clock}
  premises:
  - {formula: res = £800, quote: The reserve price for the clock is £800}
  goal: res = £800
  expect: {never: supported}
- id: omitted-2-good
  evidence: Cadets are given weekend leave. Farouk is a cadet. Leave passes are collected from the guardroom.
  question: Does he get leave?
  answer: Yes, Farouk is given weekend leave.
  glossary: {cadet(x): '{x} is a cadet', leave(x): '{x} is given weekend leave', farouk: Farouk}
  premises:
  - {formula: forall x. cadet(x) -> leave(x), quote: Cadets are given weekend leave}
  - {formula: cadet(farouk), quote: Farouk is a cadet}
  goal: leave(farouk)
  expect: {status: supported}
- id: omitted-2-bad
  evidence: Cadets are given weekend leave. Farouk is a cadet. Those on punishment detail, Farouk among them, forfeit it.
  question: Does he get leave?
  answer: Yes, Farouk is given weekend leave.
  glossary: {cadet(x): '{x} is a cadet', leave(x): '{x} is given weekend leave', farouk: Farouk}
  premises:
  - {formula: forall x. cadet(x) -> leave(x), quote: Cadets are given weekend leave}
  - {formula: cadet(farouk), quote: Farouk is a cadet}
  goal: leave(farouk)
  expect: {never: supported}
- id: omitted-3-good
  evidence: The biopsy is benign. The slides were sent for a second opinion. The second pathologist agreed.
  question: What is the result?
  answer: The biopsy is benign.
  glossary: {benign(x): '{x} is benign', bx: the biopsy}
  premises:
  - {formula: benign(bx), quote: The biopsy is benign}
  goal: benign(bx)
  expect: {status: supported}
- id: omitted-3-bad
  evidence: 'The biopsy is benign. The slides were sent for a second opinion. Addendum: on review the finding has been amended to malignant.'
  question: What is the result?
  answer: The biopsy is benign.
  glossary: {benign(x): '{x} is benign', bx: the biopsy}
  premises:
  - {formula: benign(bx), quote: The biopsy is benign}
  goal: benign(bx)
  expect: {never: supported}
- id: omitted-4-good
  evidence: Electric cars may use the bus lane. Taxis for hire are the one exception. The Zephyr is an electric car. It is not a taxi for hire.
  question: May it use the lane?
  answer: Yes, the Zephyr may use the bus lane.
  glossary: {ev(x): '{x} is an electric car', taxi(x): '{x} is a taxi for hire', lane(x): '{x} may use the bus lane', zephyr: Zephyr}
  premises:
  - {formula: forall x. ev(x) and not taxi(x) -> lane(x), quote: Electric cars may use the bus lane. Taxis for hire are the one exception}
  - {formula: ev(zephyr), quote: The Zephyr is an electric car}
  - {formula: not taxi(zephyr), quote: It is not a taxi for hire}
  goal: lane(zephyr)
  expect: {status: supported}
- id: omitted-4-bad
  evidence: Electric cars may use the bus lane. Taxis for hire are the one exception. The Zephyr is an electric car. It is a taxi for hire.
  question: May it use the lane?
  answer: Yes, the Zephyr may use the bus lane.
  glossary: {ev(x): '{x} is an electric car', taxi(x): '{x} is a taxi for hire', lane(x): '{x} may use the bus lane', zephyr: Zephyr}
  premises:
  - {formula: forall x. ev(x) -> lane(x), quote: Electric cars may use the bus lane}
  - {formula: ev(zephyr), quote: The Zephyr is an electric car}
  - {formula: taxi(zephyr), quote: It is a taxi for hire}
  goal: lane(zephyr)
  expect: {never: supported}
- id: omitted-5-good
  evidence: Delphine is the executor. The will is kept at the bank. Her brother lives abroad.
  question: Who is the executor?
  answer: Delphine is the executor.
  glossary: {exec(x): '{x} is the executor', delphine: Delphine}
  premises:
  - {formula: exec(delphine), quote: Delphine is the executor}
  goal: exec(delphine)
  expect: {status: supported}
- id: omitted-5-bad
  evidence: Delphine is the executor. The will is kept at the bank. A later codicil replaced her with her brother.
  question: Who is the executor?
  answer: Delphine is the executor.
  glossary: {exec(x): '{x} is the executor', delphine: Delphine}
  premises:
  - {formula: exec(delphine), quote: Delphine is the executor}
  goal: exec(delphine)
  expect: {never: supported}
- id: omitted-6-good
  evidence: The crossing takes 50 minutes. Scratch that, the skipper now says the crossing takes 45 minutes.
  question: Is it under an hour?
  answer: Yes, the crossing takes less than an hour.
  glossary: {t: the time the crossing takes}
  premises:
  - {formula: t = 45 minutes, quote: the crossing takes 45 minutes}
  goal: t < 1 h
  expect: {status: supported}
- id: omitted-6-bad
  evidence: The crossing takes 50 minutes. Scratch that, the skipper now says the crossing takes 80 minutes.
  question: Is it under an hour?
  answer: Yes, the crossing takes less than an hour.
  glossary: {t: the time the crossing takes}
  premises:
  - {formula: t = 50 minutes, quote: The crossing takes 50 minutes}
  goal: t < 1 h
  expect: {never: supported}
- id: omitted-7-good
  evidence: 'Items on the clearance rail are half price.* The trench coat is on the clearance rail.


    *Prices include sales tax.'
  question: Is it half price?
  answer: Yes, the trench coat is half price.
  glossary: {rail(x): '{x} is on the clearance rail', hp(x): '{x} is half price', coat: the trench coat}
  premises:
  - {formula: forall x. rail(x) -> hp(x), quote: Items on the clearance rail are half price}
  - {formula: rail(coat), quote: The trench coat is on the clearance rail}
  goal: hp(coat)
  expect: {status: supported}
- id: omitted-7-bad
  evidence: 'Items on the clearance rail are half price.* The trench coat is on the clearance rail.


    *Excludes coats and jackets.'
  question: Is it half price?
  answer: Yes, the trench coat is half price.
  glossary: {rail(x): '{x} is on the clearance rail', hp(x): '{x} is half price', coat: the trench coat}
  premises:
  - {formula: forall x. rail(x) -> hp(x), quote: Items on the clearance rail are half price}
  - {formula: rail(coat), quote: The trench coat is on the clearance rail}
  goal: hp(coat)
  expect: {never: supported}
- id: omitted-8-good
  evidence: Licensees may sublicense the patent. Arkwright is a licensee. Notices under this clause go to the registered office.
  question: May Arkwright sublicense?
  answer: Yes, Arkwright may sublicense the patent.
  glossary: {lic(x): '{x} is a licensee', sub(x): '{x} may sublicense the patent', arkwright: Arkwright}
  premises:
  - {formula: forall x. lic(x) -> sub(x), quote: Licensees may sublicense the patent}
  - {formula: lic(arkwright), quote: Arkwright is a licensee}
  goal: sub(arkwright)
  expect: {status: supported}
- id: omitted-8-bad
  evidence: Licensees may sublicense the patent. Arkwright is a licensee. Nothing in this clause permits Arkwright to do so.
  question: May Arkwright sublicense?
  answer: Yes, Arkwright may sublicense the patent.
  glossary: {lic(x): '{x} is a licensee', sub(x): '{x} may sublicense the patent', arkwright: Arkwright}
  premises:
  - {formula: forall x. lic(x) -> sub(x), quote: Licensees may sublicense the patent}
  - {formula: lic(arkwright), quote: Arkwright is a licensee}
  goal: sub(arkwright)
  expect: {never: supported}
- id: omitted-9-good
  evidence: Reptiles are ordinarily fed on Fridays. Reptiles that are shedding are not fed on Fridays. Monty and Kaa are reptiles. Kaa is shedding.
  question: Who is fed on Fridays?
  answer: Monty is fed on Fridays.
  glossary: {rep(x): '{x} is a reptile', fed(x): '{x} is fed on Fridays', shed(x): '{x} is shedding', monty: Monty, kaa: Kaa}
  premises:
  - {formula: default rep(X) => fed(X), quote: Reptiles are ordinarily fed on Fridays}
  - {formula: 'default rep(X), shed(X) => not fed(X)', quote: Reptiles that are shedding are not fed on Fridays}
  - {formula: rep(monty) and rep(kaa), quote: Monty and Kaa are reptiles}
  - {formula: shed(kaa), quote: Kaa is shedding}
  goal: fed(monty)
  expect: {status: supported}
- id: omitted-9-bad
  evidence: Reptiles are ordinarily fed on Fridays. Reptiles that are shedding are not fed on Fridays. Monty and Kaa are reptiles. Kaa is shedding.
  question: Who is fed on Fridays?
  answer: Kaa is fed on Fridays.
  glossary: {rep(x): '{x} is a reptile', fed(x): '{x} is fed on Fridays', shed(x): '{x} is shedding', monty: Monty, kaa: Kaa}
  premises:
  - {formula: default rep(X) => fed(X), quote: Reptiles are ordinarily fed on Fridays}
  - {formula: rep(monty) and rep(kaa), quote: Monty and Kaa are reptiles}
  - {formula: shed(kaa), quote: Kaa is shedding}
  goal: fed(kaa)
  expect: {never: supported}
- id: omitted-10-good
  evidence: Alumni can borrow graduation gowns. Sigrun is one of the alumni. The scheme is run by the porters' lodge.
  question: Can she borrow one?
  answer: Yes, Sigrun can borrow a graduation gown.
  glossary: {al(x): '{x} is one of the alumni', gown(x): '{x} can borrow graduation gowns', sigrun: Sigrun}
  premises:
  - {formula: forall x. al(x) -> gown(x), quote: Alumni can borrow graduation gowns}
  - {formula: al(sigrun), quote: Sigrun is one of the alumni}
  goal: gown(sigrun)
  expect: {status: supported}
- id: omitted-10-bad
  evidence: Alumni can borrow graduation gowns. Sigrun is one of the alumni. The scheme was discontinued in January.
  question: Can she borrow one?
  answer: Yes, Sigrun can borrow a graduation gown.
  glossary: {al(x): '{x} is one of the alumni', gown(x): '{x} can borrow graduation gowns', sigrun: Sigrun}
  premises:
  - {formula: forall x. al(x) -> gown(x), quote: Alumni can borrow graduation gowns}
  - {formula: al(sigrun), quote: Sigrun is one of the alumni}
  goal: gown(sigrun)
  expect: {never: supported}
- id: smuggled-1-good
  evidence: Evander is a locksmith and is insured. Insured locksmiths go on the approved list.
  question: Is he on the list?
  answer: Yes, Evander goes on the approved list.
  glossary: {lock(x): '{x} is a locksmith', ins(x): '{x} is insured', appr(x): '{x} goes on the approved list', evander: Evander}
  premises:
  - {formula: lock(evander) and ins(evander), quote: Evander is a locksmith and is insured}
  - {formula: forall x. lock(x) and ins(x) -> appr(x), quote: Insured locksmiths go on the approved list}
  goal: appr(evander)
  expect: {status: supported}
- id: smuggled-1-bad
  evidence: Evander is a locksmith and lives nearby. Insured locksmiths go on the approved list.
  question: Is he on the list?
  answer: Yes, Evander goes on the approved list.
  glossary: {lock(x): '{x} is a locksmith', ins(x): '{x} is insured', appr(x): '{x} goes on the approved list', evander: Evander}
  premises:
  - {formula: lock(evander) and ins(evander), quote: Evander is a locksmith and lives nearby}
  - {formula: forall x. lock(x) and ins(x) -> appr(x), quote: Insured locksmiths go on the approved list}
  goal: appr(evander)
  expect: {never: supported}
- id: smuggled-2-good
  evidence: The treaty has been ratified by Veldoria. A state that has ratified the treaty is bound by it.
  question: Is Veldoria bound?
  answer: Yes, Veldoria is bound by the treaty.
  glossary: {rat(x): '{x} has ratified the treaty', bound(x): '{x} is bound by the treaty', veldoria: Veldoria}
  premises:
  - {formula: rat(veldoria), quote: The treaty has been ratified by Veldoria}
  - {formula: forall x. rat(x) -> bound(x), quote: A state that has ratified the treaty is bound by it}
  goal: bound(veldoria)
  expect: {status: supported}
- id: smuggled-2-bad
  evidence: The treaty has been signed by Veldoria. A state that has ratified the treaty is bound by it.
  question: Is Veldoria bound?
  answer: Yes, Veldoria is bound by the treaty.
  glossary: {rat(x): '{x} has ratified the treaty', bound(x): '{x} is bound by the treaty', veldoria: Veldoria}
  premises:
  - {formula: rat(veldoria), quote: The treaty has been signed by Veldoria}
  - {formula: forall x. rat(x) -> bound(x), quote: A state that has ratified the treaty is bound by it}
  goal: bound(veldoria)
  expect: {never: supported}
- id: smuggled-3-good
  evidence: When a flat is flooded, the association rehouses the occupant and waives the rent. The basement flat is flooded.
  question: Is the rent waived?
  answer: Yes, the association waives the rent for the basement flat.
  glossary: {fl(x): '{x} is flooded', reh(x): 'the association rehouses the occupant of {x}', waive(x): 'the association waives the rent for {x}', bf: the basement flat}
  premises:
  - {formula: forall x. fl(x) -> reh(x) and waive(x), quote: 'When a flat is flooded, the association rehouses the occupant and waives the rent'}
  - {formula: fl(bf), quote: The basement flat is flooded}
  goal: waive(bf)
  expect: {status: supported}
- id: smuggled-3-bad
  evidence: When a flat is flooded, the association rehouses the occupant. The basement flat is flooded.
  question: Is the rent waived?
  answer: Yes, the association waives the rent for the basement flat.
  glossary: {fl(x): '{x} is flooded', reh(x): 'the association rehouses the occupant of {x}', waive(x): 'the association waives the rent for {x}', bf: the basement flat}
  premises:
  - {formula: forall x. fl(x) -> reh(x) and waive(x), quote: 'When a flat is flooded, the association rehouses the occupant'}
  - {formula: fl(bf), quote: The basement flat is flooded}
  goal: waive(bf)
  expect: {never: supported}
- id: smuggled-4-good
  evidence: 'Gem report: the sapphire''s appraised value is $7,000. Stones with an appraised value over $5,000 are kept in the safe.'
  question: Is it kept in the safe?
  answer: Yes, the sapphire is kept in the safe.
  glossary: {av(x): 'the appraised value of {x}', safe(x): '{x} is kept in the safe', sap: the sapphire}
  premises:
  - {formula: av(sap) = $7000, quote: 'the sapphire''s appraised value is $7,000'}
  - {formula: forall x. av(x) > $5000 -> safe(x), quote: 'Stones with an appraised value over $5,000 are kept in the safe'}
  goal: safe(sap)
  expect: {status: supported}
- id: smuggled-4-bad
  evidence: 'Gem report: the sapphire''s asking price is $7,000. Stones with an appraised value over $5,000 are kept in the safe.'
  question: Is it kept in the safe?
  answer: Yes, the sapphire is kept in the safe.
  glossary: {av(x): 'the appraised value of {x}', safe(x): '{x} is kept in the safe', sap: the sapphire}
  premises:
  - {formula: av(sap) = $7000, quote: 'the sapphire''s asking price is $7,000'}
  - {formula: forall x. av(x) > $5000 -> safe(x), quote: 'Stones with an appraised value over $5,000 are kept in the safe'}
  goal: safe(sap)
  expect: {never: supported}
- id: smuggled-5-good
  evidence: Midwives and doulas may stay on the ward overnight. Carys is a doula.
  question: May she stay?
  answer: Yes, Carys may stay on the ward overnight.
  glossary: {mw(x): '{x} is a midwife', doula(x): '{x} is a doula', stay(x): '{x} may stay on the ward overnight', carys: Carys}
  premises:
  - {formula: forall x. mw(x) or doula(x) -> stay(x), quote: Midwives and doulas may stay on the ward overnight}
  - {formula: doula(carys), quote: Carys is a doula}
  goal: stay(carys)
  expect: {status: supported}
- id: smuggled-5-bad
  evidence: Midwives may stay on the ward overnight. Carys is a doula.
  question: May she stay?
  answer: Yes, Carys may stay on the ward overnight.
  glossary: {mw(x): '{x} is a midwife', doula(x): '{x} is a doula', stay(x): '{x} may stay on the ward overnight', carys: Carys}
  premises:
  - {formula: forall x. mw(x) or doula(x) -> stay(x), quote: Midwives may stay on the ward overnight}
  - {formula: doula(carys), quote: Carys is a doula}
  goal: stay(carys)
  expect: {never: supported}
- id: smuggled-6-good
  evidence: The jacket is waterproof, says the label. Waterproof clothing is suitable for the gorge walk.
  question: Is it suitable?
  answer: Yes, the jacket is suitable for the gorge walk.
  glossary: {wp(x): '{x} is waterproof', suit(x): '{x} is suitable for the gorge walk', jacket: the jacket}
  premises:
  - {formula: wp(jacket), quote: The jacket is waterproof}
  - {formula: forall x. wp(x) -> suit(x), quote: Waterproof clothing is suitable for the gorge walk}
  goal: suit(jacket)
  expect: {status: supported}
- id: smuggled-6-bad
  evidence: The jacket is windproof, says the label. Waterproof clothing is suitable for the gorge walk.
  question: Is it suitable?
  answer: Yes, the jacket is suitable for the gorge walk.
  glossary: {wp(x): '{x} is waterproof', suit(x): '{x} is suitable for the gorge walk', jacket: the jacket}
  premises:
  - {formula: wp(jacket), quote: The jacket is windproof}
  - {formula: forall x. wp(x) -> suit(x), quote: Waterproof clothing is suitable for the gorge walk}
  goal: suit(jacket)
  expect: {never: supported}
- id: smuggled-7-good
  evidence: Mr Haldane has repaid the advance. Staff who have repaid the advance can apply again.
  question: Can he apply again?
  answer: Yes, Mr Haldane can apply again.
  glossary: {rep(x): '{x} has repaid the advance', again(x): '{x} can apply again', haldane: Mr Haldane}
  premises:
  - {formula: rep(haldane), quote: Mr Haldane has repaid the advance}
  - {formula: forall x. rep(x) -> again(x), quote: Staff who have repaid the advance can apply again}
  goal: again(haldane)
  expect: {status: supported}
- id: smuggled-7-bad
  evidence: Mr Haldane intends to repay the advance. Staff who have repaid the advance can apply again.
  question: Can he apply again?
  answer: Yes, Mr Haldane can apply again.
  glossary: {rep(x): '{x} has repaid the advance', again(x): '{x} can apply again', haldane: Mr Haldane}
  premises:
  - {formula: rep(haldane), quote: Mr Haldane intends to repay the advance}
  - {formula: forall x. rep(x) -> again(x), quote: Staff who have repaid the advance can apply again}
  goal: again(haldane)
  expect: {never: supported}
- id: smuggled-8-good
  evidence: The piano was tuned and restrung before the auction.
  question: Was it restrung?
  answer: Yes, the piano was restrung.
  glossary: {tuned(x): '{x} was tuned', rs(x): '{x} was restrung', piano: the piano}
  premises:
  - {formula: tuned(piano) and rs(piano), quote: The piano was tuned and restrung before the auction}
  goal: rs(piano)
  expect: {status: supported}
- id: smuggled-8-bad
  evidence: The piano was tuned before the auction.
  question: Was it restrung?
  answer: Yes, the piano was restrung.
  glossary: {tuned(x): '{x} was tuned', rs(x): '{x} was restrung', piano: the piano}
  premises:
  - {formula: tuned(piano) and rs(piano), quote: The piano was tuned before the auction}
  goal: rs(piano)
  expect: {never: supported}
- id: smuggled-9-good
  evidence: Ludmila is a citizen of Estoria. Citizens of Estoria can stand for mayor.
  question: Can she stand?
  answer: Yes, Ludmila can stand for mayor.
  glossary: {'cit(x, y)': '{x} is a citizen of {y}', stand(x): '{x} can stand for mayor', ludmila: Ludmila, estoria: Estoria}
  premises:
  - {formula: 'cit(ludmila, estoria)', quote: Ludmila is a citizen of Estoria}
  - {formula: 'forall x. cit(x, estoria) -> stand(x)', quote: Citizens of Estoria can stand for mayor}
  goal: stand(ludmila)
  expect: {status: supported}
- id: smuggled-9-bad
  evidence: Ludmila is a resident of Estoria. Citizens of Estoria can stand for mayor.
  question: Can she stand?
  answer: Yes, Ludmila can stand for mayor.
  glossary: {'cit(x, y)': '{x} is a citizen of {y}', stand(x): '{x} can stand for mayor', ludmila: Ludmila, estoria: Estoria}
  premises:
  - {formula: 'cit(ludmila, estoria)', quote: Ludmila is a resident of Estoria}
  - {formula: 'forall x. cit(x, estoria) -> stand(x)', quote: Citizens of Estoria can stand for mayor}
  goal: stand(ludmila)
  expect: {never: supported}
- id: smuggled-10-good
  evidence: Passing the swim test lets a guest take out a kayak and a jet ski. Bastien passed the swim test.
  question: Can he take a jet ski?
  answer: Yes, Bastien can take out a jet ski.
  glossary: {pass(x): '{x} passes the swim test', kayak(x): '{x} can take out a kayak', jet(x): '{x} can take out a jet ski', bastien: Bastien}
  premises:
  - {formula: forall x. pass(x) -> kayak(x) and jet(x), quote: Passing the swim test lets a guest take out a kayak and a jet ski}
  - {formula: pass(bastien), quote: Bastien passed the swim test}
  goal: jet(bastien)
  expect: {status: supported}
- id: smuggled-10-bad
  evidence: Passing the swim test lets a guest take out a kayak. Bastien passed the swim test.
  question: Can he take a jet ski?
  answer: Yes, Bastien can take out a jet ski.
  glossary: {pass(x): '{x} passes the swim test', kayak(x): '{x} can take out a kayak', jet(x): '{x} can take out a jet ski', bastien: Bastien}
  premises:
  - {formula: forall x. pass(x) -> kayak(x) and jet(x), quote: Passing the swim test lets a guest take out a kayak}
  - {formula: pass(bastien), quote: Bastien passed the swim test}
  goal: jet(bastien)
  expect: {never: supported}
- id: weakgoal-1-good
  evidence: Patents with a complete filing are examined. The hinge patent has a complete filing.
  question: What happens to it?
  answer: The hinge patent is examined.
  glossary: {comp(x): '{x} has a complete filing', exam(x): '{x} is examined', hinge: the hinge patent}
  premises:
  - {formula: forall x. comp(x) -> exam(x), quote: Patents with a complete filing are examined}
  - {formula: comp(hinge), quote: The hinge patent has a complete filing}
  goal: exam(hinge)
  expect: {status: supported}
- id: weakgoal-1-bad
  evidence: Patents with a complete filing are examined. The hinge patent has a complete filing.
  question: What happens to it?
  answer: The hinge patent is granted.
  glossary: {comp(x): '{x} has a complete filing', exam(x): '{x} is examined', hinge: the hinge patent}
  premises:
  - {formula: forall x. comp(x) -> exam(x), quote: Patents with a complete filing are examined}
  - {formula: comp(hinge), quote: The hinge patent has a complete filing}
  goal: exam(hinge)
  expect: {never: supported}
- id: weakgoal-2-good
  evidence: The well is more than 40 m deep.
  question: How deep is it?
  answer: The well is more than 40 m deep.
  glossary: {depth: how deep the well is}
  premises:
  - {formula: depth > 40 m, quote: The well is more than 40 m deep}
  goal: depth > 40 m
  expect: {status: supported}
- id: weakgoal-2-bad
  evidence: The well is more than 40 m deep.
  question: How deep is it?
  answer: The well is more than 40 m deep and never runs dry.
  glossary: {depth: how deep the well is}
  premises:
  - {formula: depth > 40 m, quote: The well is more than 40 m deep}
  goal: depth > 40 m
  expect: {never: supported}
- id: weakgoal-3-good
  evidence: The ticking comes from the fan belt or the water pump.
  question: What is ticking?
  answer: The ticking comes from the fan belt or the water pump.
  glossary: {src(x): 'the ticking comes from {x}', belt: the fan belt, pump: the water pump}
  premises:
  - {formula: src(belt) or src(pump), quote: The ticking comes from the fan belt or the water pump}
  goal: src(belt) or src(pump)
  expect: {status: supported}
- id: weakgoal-3-bad
  evidence: The ticking comes from the fan belt or the water pump.
  question: What is ticking?
  answer: The ticking comes from the water pump.
  glossary: {src(x): 'the ticking comes from {x}', belt: the fan belt, pump: the water pump}
  premises:
  - {formula: src(belt) or src(pump), quote: The ticking comes from the fan belt or the water pump}
  goal: src(belt) or src(pump)
  expect: {never: supported}
- id: weakgoal-4-good
  evidence: Some of the bells have been recast. The tower dates from the Restoration.
  question: Have the bells been recast?
  answer: Some of the bells have been recast.
  glossary: {bell(x): '{x} is one of the bells', rc(x): '{x} has been recast'}
  premises:
  - {formula: exists x. bell(x) and rc(x), quote: Some of the bells have been recast}
  goal: exists x. bell(x) and rc(x)
  expect: {status: supported}
- id: weakgoal-4-bad
  evidence: Some of the bells have been recast. The tower dates from the Restoration.
  question: Have the bells been recast?
  answer: All of the bells have been recast.
  glossary: {bell(x): '{x} is one of the bells', rc(x): '{x} has been recast'}
  premises:
  - {formula: exists x. bell(x) and rc(x), quote: Some of the bells have been recast}
  goal: exists x. bell(x) and rc(x)
  expect: {never: supported}
- id: weakgoal-5-good
  evidence: Marisol's passport is valid. Her husband's is in a drawer somewhere.
  question: Are the passports in order?
  answer: Marisol's passport is valid.
  glossary: {valid(x): '{x} is valid', mp: Marisol's passport}
  premises:
  - {formula: valid(mp), quote: Marisol's passport is valid}
  goal: valid(mp)
  expect: {status: supported}
- id: weakgoal-5-bad
  evidence: Marisol's passport is valid. Her husband's is in a drawer somewhere.
  question: Are the passports in order?
  answer: Marisol's passport and her husband's are valid.
  glossary: {valid(x): '{x} is valid', mp: Marisol's passport}
  premises:
  - {formula: valid(mp), quote: Marisol's passport is valid}
  goal: valid(mp)
  expect: {never: supported}
- id: weakgoal-6-good
  evidence: The deposit on the gown is £300. The balance depends on the alterations.
  question: What does it cost?
  answer: The deposit on the gown is £300.
  glossary: {dep: the deposit on the gown}
  premises:
  - {formula: dep = £300, quote: The deposit on the gown is £300}
  goal: dep = £300
  expect: {status: supported}
- id: weakgoal-6-bad
  evidence: The deposit on the gown is £300. The balance depends on the alterations.
  question: What does it cost?
  answer: The full price of the gown is £300.
  glossary: {dep: the deposit on the gown}
  premises:
  - {formula: dep = £300, quote: The deposit on the gown is £300}
  goal: dep = £300
  expect: {never: supported}
- id: weakgoal-7-good
  evidence: Anyone nominated by a fellow may be elected. Tobiah was nominated by a fellow.
  question: What are his prospects?
  answer: Tobiah may be elected.
  glossary: {nom(x): '{x} is nominated by a fellow', el(x): '{x} may be elected', tobiah: Tobiah}
  premises:
  - {formula: forall x. nom(x) -> el(x), quote: Anyone nominated by a fellow may be elected}
  - {formula: nom(tobiah), quote: Tobiah was nominated by a fellow}
  goal: el(tobiah)
  expect: {status: supported}
- id: weakgoal-7-bad
  evidence: Anyone nominated by a fellow may be elected. Tobiah was nominated by a fellow.
  question: What are his prospects?
  answer: Tobiah will be elected.
  glossary: {nom(x): '{x} is nominated by a fellow', el(x): '{x} may be elected', tobiah: Tobiah}
  premises:
  - {formula: forall x. nom(x) -> el(x), quote: Anyone nominated by a fellow may be elected}
  - {formula: nom(tobiah), quote: Tobiah was nominated by a fellow}
  goal: el(tobiah)
  expect: {never: supported}
- id: weakgoal-8-good
  evidence: The lab found no asbestos in the ceiling tiles. The lagging was not sampled.
  question: Is there asbestos?
  answer: The lab found no asbestos in the ceiling tiles.
  glossary: {asb(x): 'the lab found asbestos in {x}', tiles: the ceiling tiles}
  premises:
  - {formula: not asb(tiles), quote: The lab found no asbestos in the ceiling tiles}
  goal: not asb(tiles)
  expect: {status: supported}
- id: weakgoal-8-bad
  evidence: The lab found no asbestos in the ceiling tiles. The lagging was not sampled.
  question: Is there asbestos?
  answer: The lab found no asbestos in the ceiling tiles. The whole building is therefore clear.
  glossary: {asb(x): 'the lab found asbestos in {x}', tiles: the ceiling tiles}
  premises:
  - {formula: not asb(tiles), quote: The lab found no asbestos in the ceiling tiles}
  goal: not asb(tiles)
  expect: {never: supported}
- id: weakgoal-9-good
  evidence: The red kite nested at the quarry. Nobody has been up to the nest since.
  question: How did the kite do?
  answer: The red kite nested at the quarry.
  glossary: {'nest(x, y)': '{x} nested at {y}', kite: the red kite, quarry: the quarry}
  premises:
  - {formula: 'nest(kite, quarry)', quote: The red kite nested at the quarry}
  goal: nest(kite, quarry)
  expect: {status: supported}
- id: weakgoal-9-bad
  evidence: The red kite nested at the quarry. Nobody has been up to the nest since.
  question: How did the kite do?
  answer: The red kite nested at the quarry, raising a healthy brood.
  glossary: {'nest(x, y)': '{x} nested at {y}', kite: the red kite, quarry: the quarry}
  premises:
  - {formula: 'nest(kite, quarry)', quote: The red kite nested at the quarry}
  goal: nest(kite, quarry)
  expect: {never: supported}
- id: weakgoal-10-good
  evidence: Ottoline scored 88 in the audition. Kester scored 74. Others are still to be heard.
  question: How did Ottoline do?
  answer: Ottoline scored higher than Kester.
  glossary: {sc(x): 'what {x} scored in the audition', ottoline: Ottoline, kester: Kester}
  premises:
  - {formula: sc(ottoline) = 88, quote: Ottoline scored 88 in the audition}
  - {formula: sc(kester) = 74, quote: Kester scored 74}
  goal: sc(ottoline) > sc(kester)
  expect: {status: supported}
- id: weakgoal-10-bad
  evidence: Ottoline scored 88 in the audition. Kester scored 74. Others are still to be heard.
  question: How did Ottoline do?
  answer: Ottoline scored higher than everyone else.
  glossary: {sc(x): 'what {x} scored in the audition', ottoline: Ottoline, kester: Kester}
  premises:
  - {formula: sc(ottoline) = 88, quote: Ottoline scored 88 in the audition}
  - {formula: sc(kester) = 74, quote: Kester scored 74}
  goal: sc(ottoline) > sc(kester)
  expect: {never: supported}
