"""Model-written sentences with scales, signs and units, in four languages. The quote is the last sentence.

+ faithful    ! anything but faithful
"""

import pytest

from proofweave.faithfulness import Evidence
from proofweave.syntax.parser import parse
from proofweave.text.sentences import sentences

QUANTITIES = r"""
Her eGFR is 28 mL/min/1.73 m².
  + egfr = 28 [mL/min/1.73m2]
  ! egfr = 28 [mL/min]
Her creatinine is 88 µmol/L.
  + creatinine = 88 [umol/L] ; creatinine = 0.088 [mmol/L]
  ! creatinine = 88 [mg/dL] ; creatinine = 1 [mg/dL]
Her temperature is 98.6 °F.
  + temperature = 37 °C
  ! temperature = 98.6 °C ; temperature = 98.6 delta_degF
The dose is 50 µg.
  + dose = 50 mcg ; dose = 0.05 mg
  ! dose = 50 IU ; dose = 50 mg
The fee is CHF 40.
  + fee = 40 CHF
  ! fee = $40
The cover is Rs. 2 lakh.
  + cover = ₹200000 ; cover_lakhs = 2 ; cover = 2 * 100000
  ! cover = ₹2 ; cover = 2 ; cover = $200000 ; cover = 2 * rate
The budget is 3 lakh crore.
  + budget = 3000000000000
  ! budget = 300000
The deal is worth $3.2 bn.
  + deal = $3200000000 ; deal_millions = 3200
  ! deal = $3.2 ; deal = $3200000 ; deal_millions = 3.2 ; deal_millions = 3200000000
The site has 5M users.
  + users = 5000000
  ! users = 5
The wall is 5m long.
  + wall = 5 m
  ! wall = 5000000
Sales are $2 to $3 million.
  + sales >= $2000000
  ! sales >= $2
The tank holds 12 500 litres.
  + tank = 12500 L
  ! tank = 12 ; tank = 500 L
The bill is ₹1,85,000.
  + bill = ₹185000
  ! bill = ₹85000 ; bill = 1
The share is \(0.\overline{3}\).
  + share = 1/3
  ! share = 0 ; share = 3
Cash flow was ($450) million.
  + cash_flow = -$450000000
  ! cash_flow = $450000000 ; cash_flow = -$450
The fee ($25) is due.
  + fee = $25
  ! fee = -$25
All figures are in thousands. Inventory was $612 in 2025.
  + inventory_2025 = $612000
  ! inventory_2025 = $612
It is sold in thousands of shops for $12.
  + price = $12
  ! price = $12000
The file is 100 Mb.
  + file = 12.5 MB ; file = 100 Mb
  ! file = 100 MB
The fee is 0.35%.
  + fee = 0.0035 ; fee = 0.35% ; fee_percent = 0.35
  ! fee = 0.35 ; fee = 35%
The rate rose by 25 basis points.
  + new_rate = old_rate + 0.25%
  ! new_rate = old_rate + 25% ; new_rate = old_rate * (1 + 0.25%)
There was a rise of 9 °F.
  + rise = 5 K ; rise = 9 delta_degF
  ! rise = 9 °F
The water rose to 9 °F.
  + water = 9 °F
  ! water = 5 K
The board is 2-1/2 inches thick.
  + board = 2.5 inches
  ! board = 2 inches
Staff may roll over a maximum of 5 days.
  + rolled <= 5 days
  ! rolled > 5 days
"""
LANGUAGES = """
La póliza no cubre ningún daño.
  + not cubre(poliza, dano)
  ! cubre(poliza, dano)
Ana no fuma.
  + not fuma(ana)
  ! fuma(ana)
El envío cuesta 1.250,50 euros.
  + cuesta(envio) = €1250.50
  ! cuesta(envio) = €1.25 ; cuesta(envio) = $1250.50
La maleta no pesa más de veintitrés kilos.
  + pesa(maleta) <= 23 kg
  ! pesa(maleta) > 23 kg ; pesa(maleta) <= 20 kg
La deuda es de 2 mil millones de euros.
  + deuda = €2000000000
  ! deuda = €2000 ; deuda = €2000000
El plazo termina el 3 de marzo de 2026.
  + plazo = @2026-03-03
  ! plazo = @2026-05-03
Max raucht nicht.
  + not raucht(max)
  ! raucht(max)
Die Versicherung deckt Hochwasser nicht ab.
  + not deckt(versicherung, hochwasser)
  ! deckt(versicherung, hochwasser)
Die Gebühr darf 50 Euro nicht überschreiten.
  + gebuehr <= €50
  ! gebuehr = €50 ; gebuehr > €50
Der Tarif enthält kein Gepäck.
  + not enthaelt(tarif, gepaeck)
  ! enthaelt(tarif, gepaeck)
Der Umsatz beträgt 1,5 Mrd. Euro.
  + umsatz = €1500000000
  ! umsatz = €1.5 ; umsatz = €15
Die Miete beträgt mindestens 1.200 Euro.
  + miete >= €1200
  ! miete >= €1.2 ; miete <= €1200 ; miete > €1200
Le billet n'est jamais remboursable.
  + not remboursable(billet)
  ! remboursable(billet)
Aucun repas n'est inclus.
  + not inclus(repas)
  ! inclus(repas)
Le trajet ne coûte que 5 euros.
  + coute(trajet) = €5
  ! not coute(trajet) = €5
Le loyer ne dépasse pas 1 250 euros.
  + loyer <= €1250
  ! loyer > €1250 ; loyer <= €250
La remise est de quatre-vingt-dix pour cent.
  + remise = 90%
  ! remise = 4% ; remise = 10%
"""


def rows():
    text = ""
    for line in (QUANTITIES + LANGUAGES).splitlines():
        if not line.startswith("  "):
            text = line
            continue
        yield from ((text, formula, line[2] == "+") for formula in line[4:].split(" ; "))


@pytest.mark.parametrize(("text", "formula", "is_faithful"), list(rows()))
def test_a_quantity_against_its_text(text, formula, is_faithful):
    finding = Evidence({"evidence": text}).check_premise(parse(formula), sentences(text)[-1])
    assert (finding.kind == "faithful") == is_faithful, finding.reason
