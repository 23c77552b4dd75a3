"""Model-written pairs of a sentence and formulas. The quote is the whole sentence, or the part in «guillemets».

+ faithful    ? an assumption    - unfaithful    ! anything but faithful
"""

import pytest

from proofweave.faithfulness import Evidence
from proofweave.syntax.parser import parse

NUMBERS = """
Ann's eGFR is 29.6.
  + egfr(ann) = 29.6 ; 29.60 = egfr(ann)
  - egfr(ann) = 30 ; egfr(ann) = 29 ; egfr(ann) = -29.6 ; egfr(ann) = 1 ; egfr(ann) = 0 ; egfr(ann) < 29.6
  - egfr(ann) != 29.6 ; not egfr(ann) = 29.6 ; egfr(ann) >= 29.6
  ? egfr(ann) = 29.6 and age(ann) = 70
«Tom buys a dozen eggs» and uses half of them.
  + eggs = 12
  - eggs = 10
Tom buys a dozen eggs and «uses half of them».
  + used = eggs / 2 ; used = 0.5 * eggs ; used = 50% * eggs ; 2 * used = eggs ; used = 1/2 * eggs
  - used = eggs / 3 ; used = eggs / 0.5 ; used = 2 * eggs
A quarter of them are in the north wing.
  + north_beds = 1/4 * beds ; north_beds = beds / 4 ; in_north_wing = all_beds / 4 ; beds = 4 * north_beds
  - north_beds = 4 * beds ; north_beds = beds / 3
Half of the students passed.
  + passed = total / 2 ; passed = students / 2 ; students = 2 * passed
  - passed = 2 * students ; students = passed / 2
She used three quarters of the flour.
  + used = 3/4 * flour ; flour = 4/3 * used ; share = 3/4
  - used = 4/3 * flour ; share = 4/3 ; used = flour * 4 / 3
Her pressure was 150/95 mmHg.
  + systolic = 150 and diastolic = 95 ; dbp(ann) = 95 mmHg
  - systolic = 95 and diastolic = 150 ; sbp(ann) = 95 mmHg
She took three years to sell a stock of 250 books.
  + first_year + second_year + third_year = 250
The balance after 5 years is $900.
  + years = 5 and balance = 900
  - years = 900 and balance = 5
Drivers must be at least 25 to be insured.
  + insured -> age >= 25
  ! age >= 25 -> insured ; insured -> age > 25
Refunds have a 30-day window.
  + refund -> days <= 30
  ! refund -> days > 30 ; refund -> days <= 60 ; days < 30
A leak is a possible cause, and it makes the floor wet.
  + wet(floor) :- leak
  ? leak
A leak is a possible cause of a wet floor.
  ! leak -> wet(floor)
Kim earns twice as much as Lee.
  + kim = 2 * lee ; lee = kim / 2 ; lee = 0.5 * kim
  - kim = 3 * lee ; kim = lee / 2 ; kim = lee + 2 ; lee = 2 * kim
Kim has 5 more apples than Lee.
  + kim = lee + 5 ; kim - lee = 5 ; lee = kim - 5
  - kim = lee - 5 ; lee = kim + 5 ; kim = 5 * lee
She bought two and a half dozen rolls.
  + rolls = 30 ; rolls = 2.5 * 12
  - rolls = 24
The grant is $1.2 million.
  + grant = 1200000 ; grant = 1200000 USD
  - grant = 1.2 ; grant = 120000 ; grant = 1200000 EUR
The rent is one thousand two hundred and fifty dollars.
  + rent = 1250
  - rent = 1200
Three quarters of the class passed.
  + passed = 3/4 * class ; passed = 0.75 * class ; passed = 75% * class
  - passed = 1/4 * class ; passed = 3 * class ; passed = 4/3 * class
Take 1½ tablets.
  + tablets = 1.5 ; amount = 1.5 tablets
  - tablets = 11 ; tablets = 0.5
The rent rises by 15 percent.
  + rise = 0.15 ; rise = 15% ; new = old * 1.15 ; new = old * (1 + 15/100) ; rise_percent = 15 ; new = old + 0.15 * old
  - new = old * 0.85 ; rise = 1.5% ; rise = 0.015 ; new = old * 1.5 ; increase = 15 * old ; new = old * (1 - 15%)
Members get 20% off.
  + price = 0.8 * list ; price = list * (1 - 0.2) ; discount = 20% * list
  - price = 1.2 * list ; price = 0.75 * list
The balance is -$40.
  + balance = -40
  - balance = 40
The temperature was -5 °C.
  + t = -5 degC ; t = 23 degF
  - t = 5 degC ; t = -5 degF
There are 2 adults and 4 kids.
  + adults = 2 and kids = 4 ; kids = 4
  - adults = 4 and kids = 2 ; adults = 2 and kids = 2
  ! adults = 4
Her weight is 70 kg and her height is 170 cm.
  + weight = 70 kg and height = 1.7 m ; weight = 70 and height = 170
  - weight = 170 kg and height = 70 cm ; weight = 170 and height = 70
The trip takes 3 weeks.
  + weeks = 3 ; days = 21 ; trip = 21 days ; trip_days = 3 * 7
  ? days = 7 * weeks
  - days = 3 ; trip = 3 days
The policy began on 1 March 2026.
  + began = @2026-03-01
  - began = @2026-01-03 ; began = @2025-03-01
Surgery starts on March 3rd, 2026 at 2:30 p.m. sharp.
  + start(op) = @2026-03-03T14:30
  - start(op) = @2026-03-03T02:30 ; start(op) = @2026-03-04T14:30
There is a 30% chance of rain.
  + 0.3::rain ; 30%::rain
  - 0.7::rain ; 0.03::rain
If it rains, the grass is wet with probability 0.9.
  + 0.9::wet :- rain
  ! 0.9::wet ; 0.9::wet :- not rain
"""
UNITS = """
The limit is 100 mcg.
  + limit = 100 mcg ; limit = 0.1 mg ; limit = 100 ; limit_mg = 0.1 ; dose <= 100 mcg ; value(limit, [mg]) = 0.1
  - limit = 100 mg ; limit_mg = 100 ; limit = 100 mL ; dose >= 100 mcg ; dose < 100 mcg ; value(limit, [mg]) = 100
«The limit is 100» mcg.
  ! limit = 100 ; limit = 100 mg
«Give 15 mg»/kg.
  ! dose = 15 mg ; dose = 15
Give 15 mg per kg per day.
  + rate = 15 [mg/kg/day] ; daily_dose = 15 [mg/kg] * weight ; rate = 15 [mg/kg]
  - dose = 15 mg ; rate = 15 [mg/kg/h] ; rate = 15 [mcg/kg/day]
Her eGFR is 28 mL/min/1.73 m².
  + egfr = 28 [mL/min/1.73m2] ; egfr = 28
  - egfr = 28 [mL/min]
She takes 50 mg a day.
  + dose = 50 mg ; daily_dose = 50 mg ; dose = 50 [mg/day]
  - weekly_dose = 50 mg ; dose = 50 [mg/h]
Take 500 mg every 8 hours.
  + dose = 500 mg and gap = 8 h ; dose = 0.5 g ; gap = 480 min
  - dose = 8 mg and gap = 500 h
Take 250 mg twice daily.
  + daily = 2 * 250 mg ; dose = 250 mg and times = 2
  ? daily = 500 mg
  - daily = 3 * 250 mg
Each tablet holds 200 mg.
  + strength = 200 [mg/tablet] ; strength = 200 mg
The fee is €30 per month.
  + fee = 30 EUR ; fee = 30 [EUR/month] ; monthly_fee = 30
  - fee = 30 USD ; annual_fee = 30 ; fee = 30 [EUR/year]
The ticket costs £12.
  + ticket = 12 GBP
  - ticket = 12 USD
The infusion lasts half an hour.
  + t = 30 min ; t = 0.5 h
  - t = 1 h ; t = 30 h
Creatinine is 120 µmol/L.
  + cr = 120 [umol/L] ; cr = 0.12 [mmol/L]
  - cr = 120 [mg/dL] ; cr = 120 [mmol/L]
«The dose is 50 mg». The limit is 100 mcg.
  + dose = 50 mg ; dose_mg = 50
  ? dose = 50
«The price is 5» million.
  ! price = 5
«He is twenty»-five.
  ! age = 20
The dose is 0.«5 mg».
  ? dose = 5 mg
The balance is -«40».
  ! balance = 40
"""
COMPARISONS = """
With an eGFR below 30, a dose is safe only up to 25 mg.
  + forall p. egfr(p) < 30 and safe(p) -> dose(p) <= 25 mg
  + forall p. egfr(p) < 30 and dose(p) > 25 mg -> not safe(p)
  + forall p. 30 > egfr(p) -> (safe(p) -> 25 mg >= dose(p))
  - forall p. egfr(p) <= 30 and safe(p) -> dose(p) <= 25 mg
  - forall p. egfr(p) < 30 and safe(p) -> dose(p) < 25 mg
  - forall p. egfr(p) >= 30 and safe(p) -> dose(p) <= 25 mg
  - forall p. egfr(p) < 25 and safe(p) -> dose(p) <= 30 mg
  - forall p. egfr(p) < 30 and dose(p) > 25 mg -> safe(p)
  ! forall p. egfr(p) < 30 and dose(p) <= 25 mg -> safe(p)
  ! forall p. safe(p) -> dose(p) <= 25 mg ; safe(ann)
With an eGFR below 30, «a dose of at most 25 mg is safe».
  ? forall p. egfr(p) < 30 and dose(p) <= 25 mg -> safe(p)
  ! forall p. dose(p) <= 25 mg -> safe(p)
If eGFR is below 30 the maximum dose is 25 mg, otherwise 100 mg.
  + (egfr < 30 -> max_dose = 25 mg) and (not egfr < 30 -> max_dose = 100 mg)
  + (egfr < 30 -> max_dose = 25 mg) and (egfr >= 30 -> max_dose = 100 mg)
  + max_dose = if egfr < 30 then 25 mg else 100 mg ; max_dose = if egfr >= 30 then 100 mg else 25 mg
  + egfr >= 30 -> max_dose = 100 mg ; egfr < 30 -> dose <= 25 mg
  - (egfr > 30 -> max_dose = 25 mg) and (not egfr > 30 -> max_dose = 100 mg)
  - (egfr < 30 -> max_dose = 100 mg) and (egfr >= 30 -> max_dose = 25 mg)
  - max_dose = if egfr < 30 then 100 mg else 25 mg ; egfr >= 30 -> max_dose = 25 mg
  ! max_dose = 100 mg ; max_dose = 25 mg
Take no more than 4 g.
  + dose <= 4 g ; not dose > 4 g ; 4000 mg >= dose ; max_dose = 4 g
  - dose > 4 g ; dose < 4 g ; dose = 4 g ; dose >= 4 g ; min_dose = 4 g
Take no «more than 4 g».
  ! dose > 4 g
Take at most «4 g».
  ! dose = 4 g
The daily dose must not exceed 3 g.
  + daily_dose <= 3 g ; max_daily_dose = 3 g ; forall p. ok(p) -> daily_dose(p) <= 3 g ; daily_dose <= 3 [g/day]
  + forall p. daily_dose(p) > 3 g -> overdose(p) ; :- dose(P, D), D > 3000 mg
  - daily_dose > 3 g ; daily_dose < 3 g
  ! forall p. daily_dose(p) > 3 g -> ok(p)
Do not give aspirin to children under 16.
  + forall p. age(p) < 16 -> not give_aspirin(p) ; forall p. give_aspirin(p) -> age(p) >= 16
  + forall p. child(p) and age(p) < 16 -> not give(aspirin, p) ; not exists p. age(p) < 16 and give_aspirin(p)
  - forall p. age(p) < 16 -> give_aspirin(p) ; forall p. age(p) >= 16 -> not give_aspirin(p)
  - forall p. age(p) >= 16 -> give_aspirin(p)
Applicants aged 18 or older are eligible.
  + forall p. age(p) >= 18 -> eligible(p) ; eligible(P) :- applicant(P), age(P, A), A >= 18
  + forall p. not eligible(p) -> age(p) < 18
  - forall p. age(p) > 18 -> eligible(p) ; forall p. age(p) < 18 -> eligible(p) ; forall p. age(p) = 18 -> eligible(p)
  ! forall p. applicant(p) -> eligible(p)
To be eligible, an applicant must be at least 18 and earn less than $30,000.
  + forall p. eligible(p) -> age(p) >= 18 and income(p) < 30000 ; forall p. eligible(p) -> age(p) >= 18
  + forall p. age(p) < 18 or income(p) >= 30000 -> not eligible(p)
  - forall p. eligible(p) -> age(p) >= 30000 and income(p) < 18
  - forall p. eligible(p) -> age(p) >= 18 and income(p) <= 30000
  ! forall p. age(p) >= 18 and income(p) < 30000 -> eligible(p)
A loan is approved if the score is above 700 and the debt is under $5,000.
  + score > 700 and debt < 5000 -> approved ; not approved -> score <= 700 or debt >= 5000
  - score > 5000 and debt < 700 -> approved ; score < 700 and debt > 5000 -> approved
  ! score > 700 -> approved ; score > 700 or debt < 5000 -> approved ; approved
  ! approved -> score > 700 and debt < 5000
Patients between 18 and 65 years old qualify.
  + forall p. 18 <= age(p) <= 65 -> qualifies(p) ; forall p. age(p) >= 18 year and age(p) <= 65 year -> eligible(p)
  - forall p. age(p) >= 65 and age(p) <= 18 -> qualifies(p) ; forall p. age(p) <= 18 and age(p) <= 65 -> qualifies(p)
  ! forall p. age(p) >= 18 -> qualifies(p)
The usual dose is 5-10 mg.
  + dose >= 5 mg and dose <= 10 mg ; min_dose = 5 mg and max_dose = 10 mg
  ! dose = 10 mg ; dose >= 10 mg ; dose >= 5 g ; min_dose = 10 mg and max_dose = 5 mg
Orders of $50 or more ship free.
  + forall o. total(o) >= 50 -> ships_free(o) ; forall o. total(o) >= 50 USD -> shipping(o) = 0 ; free_threshold = 50
  + forall o. total(o) >= 50 -> free_shipping(o)
  - forall o. total(o) > 50 -> ships_free(o)
Returns are accepted within 30 days of purchase.
  + days <= 30 -> accepted ; returned <= purchase + 30 days -> accepted ; returned - purchase <= 30 days -> accepted
  - days < 30 -> accepted ; returned >= purchase + 30 days -> accepted ; days > 30 -> accepted
No refund is given after 30 days.
  + days > 30 -> not refund ; refund -> days <= 30
  - days > 30 -> refund ; days < 30 -> not refund
Claims must be filed on or before 15 April 2026.
  + filed <= @2026-04-15 ; deadline = @2026-04-15 ; valid -> filed <= @2026-04-15
  - filed < @2026-04-15 ; filed >= @2026-04-15
Ann is older than Bob.
  + age(ann) > age(bob) ; age(bob) < age(ann) ; older(ann, bob)
  - age(ann) < age(bob) ; age(ann) >= age(bob) ; age(ann) = age(bob) ; not older(ann, bob)
The fast must end before the operation.
  + fast before operation ; operation after fast
  - fast after operation ; operation before fast
Hold the drug when potassium is ≥ 5.5 mmol/L.
  + potassium >= 5.5 [mmol/L] -> hold
  - potassium > 5.5 [mmol/L] -> hold ; potassium < 5.5 [mmol/L] -> hold
People 65+ ride free.
  + forall p. age(p) >= 65 -> rides_free(p)
  - forall p. age(p) > 65 -> rides_free(p)
Patients over 65 «get a 20% discount».
  ! discount = 20%
Children under 12 pay $5 and adults pay $9.
  + forall p. age(p) < 12 -> price(p) = 5 ; adult_price = 9 ; child_price = 5 and adult_price = 9
  ! forall p. age(p) < 12 -> price(p) = 9 ; child_price = 9 and adult_price = 5
If the weight is under 40 kg, give 250 mg; if it is 40 kg or more, give 500 mg.
  + (weight < 40 kg -> dose = 250 mg) and (weight >= 40 kg -> dose = 500 mg)
  + dose = if weight < 40 kg then 250 mg else 500 mg
  ! (weight < 40 kg -> dose = 500 mg) and (weight >= 40 kg -> dose = 250 mg)
  ! dose = if weight < 40 kg then 500 mg else 250 mg
"""
NEGATIONS = """
The drug is not safe in pregnancy.
  + not safe_in_pregnancy ; unsafe_in_pregnancy ; not_safe(drug) ; forall p. pregnant(p) -> not safe(drug, p)
  + dangerous(drug)
  - safe_in_pregnancy ; not unsafe(drug) ; forall p. pregnant(p) -> safe(drug, p)
The drug is not «safe in pregnancy».
  ! safe_in_pregnancy ; ok(drug)
The drug is not considered by most doctors to be «safe in pregnancy».
  ! safe_in_pregnancy
It is false that «Ann is a resident».
  ! resident(ann)
There is no evidence that «the drug is effective».
  ! effective(drug)
Ann is ineligible.
  + not eligible(ann) ; ineligible(ann) ; ¬Eligible(ann)
  - eligible(ann) ; not ineligible(ann)
Bob is a non-smoker.
  + not smoker(bob) ; nonsmoker(bob) ; non_smoker(bob) ; NonSmoker(bob)
  - smoker(bob)
Bob is a non-«smoker».
  ! smoker(bob)
She has no fever, cough or rash.
  + not fever and not cough and not rash ; not (fever or cough or rash) ; not rash ; not has(ann, cough) ; afebrile
  - fever ; rash ; not fever and cough
She has a cough but no fever.
  + cough and not fever ; cough ; no_fever
  - not cough and fever ; fever ; not cough
The patient denies «chest pain».
  + not chest_pain(patient)
  ! chest_pain(patient)
Smoker: no.
  + not smoker(ann)
  - smoker(ann)
Ann is insured and Bob is not insured.
  + insured(ann) and not insured(bob) ; uninsured(bob)
  - insured(bob) ; not insured(ann)
Neither Ann nor Bob is a member.
  + not member(ann) and not member(bob) ; not (member(ann) or member(bob))
  - not member(ann) and member(bob)
Staff are ok unless barred.
  + ok(P) :- staff(P), not barred(P) ; forall p. staff(p) -> ok(p) or barred(p) ; default staff(X) => ok(X)
  + forall p. staff(p) and not ok(p) -> barred(p)
  - ok(P) :- staff(P), barred(P)
  ! ok(P) :- staff(P) ; ok(ann)
«Staff are ok» unless barred.
  ! ok(P) :- staff(P) ; forall p. staff(p) -> ok(p)
No reptile has fur.
  + forall x. reptile(x) -> not has_fur(x) ; not exists x. reptile(x) and fur(x) ; forall x. fur(x) -> not reptile(x)
  + :- reptile(X), fur(X)
  - forall x. reptile(x) -> fur(x) ; forall x. not reptile(x) -> fur(x)
All birds fly.
  + forall x. bird(x) -> flies(x) ; forall x. not flies(x) -> not bird(x) ; forall x. not bird(x) or flies(x)
  - forall x. bird(x) -> not flies(x) ; forall x. not bird(x) -> not flies(x)
Not all birds fly.
  + not forall x. bird(x) -> flies(x) ; exists x. bird(x) and not flies(x)
  ! forall x. bird(x) -> flies(x) ; forall x. bird(x) -> not flies(x)
If it rains, the street is wet.
  + rain -> wet ; not wet -> not rain
  - not rain -> not wet ; rain -> not wet
  - wet -> rain
  ? rain <-> wet ; wet ; rain
If «it rains», the street is wet.
  ! rain
Only members may enter.
  + forall p. enter(p) -> member(p) ; forall p. not member(p) -> not may_enter(p)
  ! forall p. member(p) -> may_enter(p)
Patients without insurance pay $50.
  + forall p. not insurance(p) -> fee(p) = 50 ; forall p. uninsured(p) -> fee(p) = 50
  ! forall p. insurance(p) -> fee(p) = 50 ; forall p. insured(p) -> fee(p) = 50
Warfarin is contraindicated in pregnancy.
  + forall p. pregnant(p) -> contraindicated(warfarin, p) ; forall p. pregnant(p) -> not allowed(warfarin, p)
  ! forall p. pregnant(p) -> not contraindicated(warfarin, p) ; forall p. pregnant(p) -> allowed(warfarin, p)
Smoking is prohibited.
  + not allowed(smoking) ; prohibited(smoking)
  - allowed(smoking)
Penguins normally do not fly.
  + default penguin(X) => not flies(X)
  - default penguin(X) => flies(X)
«Ann is staff», though she has not been vetted.
  + staff(ann)
Ann does not smoke and «is a resident».
  + resident(ann)
"""
CONTEXT = """
Ann may have «pneumonia».
  ? pneumonia(ann)
It is suspected that «Ann has pneumonia».
  ? pneumonia(ann)
Bob claims that «he paid the fee».
  ? paid(bob)
Ann might have pneumonia.
  + possible_pneumonia(ann)
  ? pneumonia(ann)
She weighs about «70 kg».
  ? weight = 70 kg
«Ann has flu» or a cold.
  ? flu(ann)
Ann has flu or a cold.
  + flu(ann) or cold(ann)
  ? flu(ann) and cold(ann) ; cold(ann)
Is «the dose safe for Ann»?
  ? safe(ann)
Is 50 mg a day safe for Ann?
  + dose(ann) = 50 mg
  ? safe(ann)
If «Ann is a student», does she get the discount?
  + student(ann)
«The drug is safe» only in adults.
  ? safe(drug)
«The drug is safe», provided that the kidneys work.
  ? safe(drug)
«The drug is safe», except in pregnancy.
  ? safe(drug)
«The drug is safe» in doses up to 25 mg.
  ? safe(drug)
«Ann is staff». If Ann is staff, she may enter.
  + staff(ann)
Staff may enter.
  + forall p. staff(p) -> may_enter(p) ; enter(P) :- staff(P)
Most birds fly.
  + default bird(X) => flies(X)
  - forall x. bird(x) -> flies(x)
Some birds fly.
  + exists x. bird(x) and flies(x)
  - forall x. bird(x) -> flies(x)
"""
DOSING = """
Metformin is contraindicated when eGFR is less than 30 mL/min/1.73 m2.
  + forall p. egfr(p) < 30 [mL/min/1.73m2] -> contraindicated(metformin, p) ; egfr < 30 -> not metformin_allowed
  + contraindicated(metformin, P) :- egfr(P, E), E < 30
  ! egfr > 30 -> contraindicated ; egfr < 30 [mL/min] -> contraindicated ; egfr < 45 -> contraindicated
Adults may take 1 to 2 tablets every 4 to 6 hours, not to exceed 8 tablets in 24 hours.
  + tablets_per_day <= 8 ; tablets >= 1 and tablets <= 2 ; gap >= 4 h ; tablets_in_24_hours <= 8 tablets
  ! tablets_per_day > 8 ; tablets_per_day < 8 ; tablets_per_day <= 12
The dose is 10 mg/kg, up to a maximum of 500 mg.
  + dose = min(10 [mg/kg] * weight, 500 mg) ; dose <= 500 mg ; max_dose = 500 mg
  ! dose = 10 [mg/kg] * weight ; dose = min(10 [mg/kg] * weight, 50 mg) ; dose = max(10 [mg/kg] * weight, 500 mg)
Halve the dose in patients older than 75.
  + forall p. age(p) > 75 -> dose(p) = usual / 2
  ! forall p. age(p) >= 75 -> dose(p) = usual / 2 ; dose = usual / 2
Wait at least 6 hours between doses.
  + gap >= 6 h ; second - first >= 360 min ; first + 6 h <= second ; min_gap = 6 h
  - gap > 6 h ; gap <= 6 h ; second - first <= 6 h ; gap >= 6 min ; max_gap = 6 h
She is not allergic to penicillin but is allergic to sulfa.
  + not allergic(ann, penicillin) and allergic(ann, sulfa) ; sulfa_allergy(ann) ; not penicillin_allergy(ann)
  - allergic(ann, penicillin) ; not allergic(ann, sulfa) ; penicillin_allergy(ann)
Avoid NSAIDs in patients with ulcers.
  + forall p. ulcer(p) -> avoid_nsaids(p) ; forall p. ulcer(p) -> not give_nsaids(p) ; avoid(nsaid, P) :- ulcer(P)
  ! forall p. ulcer(p) -> give_nsaids(p) ; forall p. not ulcer(p) -> not give_nsaids(p)
The pregnancy test was negative.
  + not pregnant(ann) ; negative(test) ; not positive(test)
  ! pregnant(ann) ; positive(test)
Her blood pressure is 150/95 mmHg.
  + systolic = 150 mmHg and diastolic = 95 mmHg ; systolic = 150
  ! systolic = 140 mmHg
Her HbA1c is 7.5% and her vitamin B12 is normal.
  + hba1c = 7.5% ; hba1c = 7.5 ; normal(b12)
  - hba1c = 8.5% ; abnormal(b12)
Platelets are 150 × 10^9/L.
  + platelets = 150 * 10^9 ; platelets = 150
  ! platelets = 15
A 68-year-old man weighs 82.5kg.
  + age = 68 and weight = 82.5 kg ; age = 68 years ; weight = 82500 g
  - age = 82.5 and weight = 68 ; weight = 82.5 lb
He weighs 5 lb 8 oz.
  + weight = 5 lb + 8 oz ; weight = 5.5 lb
  ! weight = 5 lb ; weight = 5.8 lb
The procedure takes 1 hour and 30 minutes.
  + t = 90 min ; t = 1.5 h ; t = 1 h + 30 min
  ! t = 1 h ; t = 30 min ; t = 130 min
The drug should never be given if the INR is 3 or higher.
  + inr >= 3 -> not give_drug ; give_drug -> inr < 3
  - inr >= 3 -> give_drug ; inr > 3 -> not give_drug ; inr < 3 -> not give_drug
The drug was stopped. «She takes 20 mg», unless her pulse is low.
  ! dose = 20 mg
She no longer «takes warfarin».
  ! takes(ann, warfarin)
She stopped «taking warfarin» in May.
  ! takes(ann, warfarin)
Her mother «has diabetes», but she does not.
  + diabetes(mother)
"""
ELIGIBILITY = """
Employees with at least 12 months of service and no fewer than 1,250 hours worked are eligible for leave.
  + forall e. service(e) >= 12 months and hours(e) >= 1250 -> eligible(e)
  + eligible(E) :- employee(E), months(E, M), M >= 12, hours(E, H), H >= 1250
  - forall e. service(e) >= 12 months and hours(e) < 1250 -> eligible(e)
  - forall e. service(e) >= 1250 and hours(e) >= 12 -> eligible(e)
  ! forall e. service(e) >= 12 months -> eligible(e) ; forall e. service(e) >= 12 or hours(e) >= 1250 -> eligible(e)
Anyone who is a citizen or a permanent resident may apply.
  + forall p. citizen(p) or permanent_resident(p) -> may_apply(p) ; may_apply(P) :- citizen(P)
  ! forall p. not citizen(p) -> may_apply(p) ; forall p. may_apply(p)
Applicants who are residents and have a licence are eligible.
  + forall p. resident(p) and licence(p) -> eligible(p)
  ! forall p. resident(p) -> eligible(p) ; forall p. resident(p) or licence(p) -> eligible(p)
Applicants who are residents «are eligible».
  ! eligible(ann) ; forall p. eligible(p)
You cannot vote unless you are registered.
  + forall p. not registered(p) -> not can_vote(p) ; forall p. vote(p) -> registered(p)
  ! forall p. registered(p) -> can_vote(p) ; forall p. not registered(p) -> can_vote(p)
No one under 21 may buy alcohol.
  + forall p. age(p) < 21 -> not may_buy_alcohol(p) ; forall p. buys_alcohol(p) -> age(p) >= 21
  - forall p. age(p) < 21 -> may_buy_alcohol(p) ; forall p. age(p) <= 21 -> not may_buy_alcohol(p)
A student passes if and only if the mark is not below 50.
  + forall s. passes(s) <-> mark(s) >= 50 ; forall s. mark(s) < 50 -> not passes(s)
  + forall s. fails(s) <-> mark(s) < 50
  - forall s. passes(s) <-> mark(s) < 50 ; forall s. passes(s) <-> mark(s) > 50
A student passes if, and only if, the mark is at least 50 and the fee is paid.
  + forall s. passes(s) <-> mark(s) >= 50 and fee_paid(s)
  ! forall s. passes(s) <-> mark(s) >= 50
Contractors are excluded from the plan.
  + forall p. contractor(p) -> excluded(p) ; forall p. contractor(p) -> not in_plan(p) ; not covered(contractors)
  ! forall p. contractor(p) -> in_plan(p) ; forall p. contractor(p) -> included(p)
All staff except interns get a bonus.
  + forall p. staff(p) and not intern(p) -> bonus(p) ; bonus(P) :- staff(P), not intern(P)
  ! forall p. staff(p) -> bonus(p) ; forall p. staff(p) and intern(p) -> bonus(p)
The minimum age is 16.
  + min_age = 16 ; forall p. eligible(p) -> age(p) >= 16
  - max_age = 16 ; forall p. eligible(p) -> age(p) > 16
Bob has never been convicted and holds a valid licence.
  + not convicted(bob) and valid_licence(bob)
  - convicted(bob) ; invalid_licence(bob)
Membership requires a deposit.
  + forall p. membership(p) -> deposit(p)
  ! forall p. deposit(p) -> membership(p)
"""
MONEY = """
Expenses over $1,000 require a manager's approval.
  + forall e. amount(e) > 1000 -> needs_approval(e) ; forall e. amount(e) > 1000 USD and ok(e) -> approved(e)
  + needs_approval(E) :- amount(E, A), A > 1000 ; approval_threshold = 1000
  - forall e. amount(e) >= 1000 -> needs_approval(e) ; forall e. amount(e) > 100 -> needs_approval(e)
  - forall e. amount(e) <= 1000 -> needs_approval(e)
Meals are reimbursed up to $75 per day.
  + meal_limit = 75 ; reimbursed <= 75 USD ; forall m. reimbursed(m) -> cost(m) <= 75 ; paid = min(cost, 75)
  + forall m. cost(m) <= 75 -> reimbursed(m)
  - reimbursed = 75 ; reimbursed >= 75
Overtime is paid at 1.5 times the hourly rate for hours beyond 40.
  + overtime = 1.5 * rate * (hours - 40) ; hours > 40 -> overtime_rate = 1.5 * rate
  + pay = 1.5 * rate * max(hours - 40, 0)
  - overtime = 2 * rate * (hours - 40) ; hours >= 40 -> overtime_rate = 1.5 * rate
Sales tax of 8.25% is added.
  + total = price * 1.0825 ; tax = 0.0825 * price ; tax_rate = 8.25%
  - total = price * 1.825 ; tax = 0.825 * price
The salary is $85k.
  + salary = 85000
  - salary = 85
Pens cost 50 cents each.
  + price = 0.5 ; price = 0.50 USD ; price_cents = 50 ; price = 50 cents
  - price = 50 USD ; price_dollars = 50
The rent is 1.234,50 €.
  + rent = 1234.50 EUR
  - rent = 1.234 EUR
A late fee of $25 applies if payment is more than 10 days late.
  + days_late > 10 -> fee = 25 ; fee = if days_late > 10 then 25 else 0
  ! days_late > 25 -> fee = 10 ; days_late >= 10 -> fee = 25 ; fee = if days_late > 10 then 0 else 25
The price fell from $80 to $60.
  + old = 80 and new = 60
The price rose from $60 to $80.
  + old = 60 and new = 80 ; new_price = 80
The shop is open from 9 am to 5 pm.
  + opens = 9 and closes = 17
Tom paid $20 for 3 books and got $2 back.
  + paid = 20 and books = 3 and change = 2 ; 3 * price = 20 - 2
  - paid = 3 and books = 20
The account is not overdrawn by more than $100.
  + overdraft <= 100
  - overdraft > 100
The discount does not apply to sale items.
  + forall i. sale_item(i) -> not discount_applies(i) ; forall i. on_sale(i) -> discount(i) = 0
  ! forall i. sale_item(i) -> discount_applies(i)
"""
KINDS = {"+": {"faithful"}, "?": {"assumption"}, "-": {"unfaithful"}, "!": {"assumption", "unfaithful"}}


def pairs(table):
    for line in filter(None, table.splitlines()):
        if not line.startswith(" "):
            text = line
        else:
            yield from ((text, line[2], formula) for formula in line[4:].split(" ; "))


@pytest.mark.parametrize(
    ("text", "sign", "formula"),
    [*pairs(NUMBERS + UNITS + COMPARISONS + NEGATIONS + CONTEXT + DOSING + ELIGIBILITY + MONEY)],
)
def test_a_premise_against_its_sentence(text, sign, formula):
    quote = text.partition("«")[2].partition("»")[0] or text
    finding = Evidence({"evidence": text.replace("«", "").replace("»", "")}).check_premise(parse(formula), quote, None)
    assert finding.kind in KINDS[sign], finding.reason
