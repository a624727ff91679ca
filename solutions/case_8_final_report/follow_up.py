"""Three questions on a student's own report. docs/exams.md says how they are written."""

from regression_course.bank import Item, number, pick, require, template


@template("hand", 3, "interval")
def the_price_that_your_interval_settles(rng, interval):
    low, high = map(round, interval)
    cost, years = pick(rng, range(2000, 6001, 250)), pick(rng, [20, 25, 30])
    verdicts = [("Above", "pays for itself", low, high), ("Below", "does not pay", high, low)]
    side, verdict, end, other = pick(rng, verdicts)
    require(end >= 100)
    price = 100 * cost / years / end
    wrong = 100 * cost / years / other if other > 0 and abs(other - end) > 0.1 * end else None
    return Item(
        f"Your interval for the saving was {low} to {high} kWh a year. Insulating a home now costs "
        f"{cost} pounds, and lasts {years} years. Ignore interest.",
        f"{side} what price of gas, in pence per kWh, does your interval show that the work "
        f"{verdict}? A pound is 100 pence.",
        number(price, 0.1, {"That end of the interval leaves the matter open.": wrong}),
        f"It must hold even for a saving of {end}. The work costs {100 * cost / years:.0f} pence a "
        f"year, and that over {end} is {price:.2f}.",
    )


@template("change", 3, "saving")
def your_saving_with_faulty_meters(rng, saving):
    saving, error = round(saving), pick(rng, range(150, 651, 25))
    group, sign = pick(rng, [("insulated", -1), ("uninsulated", 1)])
    way, direction = pick(rng, [("little", 1), ("much", -1)])
    share = pick(rng, [20, 25, 40, 50, 75])
    shift = sign * direction * error * share / 100
    return Item(
        f"Your saving was {saving} kWh. It now comes out that in {share}% of the {group} homes, "
        f"picked as if by lot, the meter read {error} kWh too {way} in the year after the work. "
        "All other readings were right.",
        "About what should your saving have been?",
        number(saving + shift, 5, {"That corrects it the wrong way.": saving - shift}),
        f"The {group} homes' mean was out by {share}% of {error}. The saving is the uninsulated "
        f"homes' use less the insulated homes', so it moves by {shift:g}, to {saving + shift:g}.",
    )


@template("change", 3, "saving")
def your_saving_at_a_fixed_thermostat(rng, saving):
    saving, degrees = round(saving), pick(rng, [0.4, 0.6, 0.8, 1.2, 1.5])
    each, way = pick(rng, range(400, 901, 50)), pick(rng, ["up", "down"])
    shift = degrees * each * (1 if way == "up" else -1)
    return Item(
        f"Take your saving, {saving} kWh, as the answer to the board's question. Suppose that the "
        f"work led tenants to turn their thermostats {way} by {degrees:g} °C, and that each degree "
        f"uses {each} kWh a year. An analyst adds `thermostat` to your model.",
        "About what saving does the analyst report?",
        number(
            saving + shift,
            5,
            {"That moves it the wrong way.": saving - shift, "It is a mediator.": saving},
        ),
        f"Holding the thermostat fixed takes out the tenants' response, which used {shift:g} kWh: "
        f"{saving} + {shift:g} = {saving + shift:g}. That is not what the board asked for.",
    )
