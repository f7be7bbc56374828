package charnel.sheet.describe;

import charnel.content.Catalogue;
import charnel.content.basic.Element;
import charnel.content.basic.Skill;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Attack;
import charnel.content.power.Brand;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import charnel.text.English;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes powers, statuses, clouds and brands. */
record PowerWords(Catalogue catalogue) {
    /** A power's area and effects, then an explanation of each status, cloud and summoned monster in it. */
    List<String> power(Power power, int potency, int accuracy) {
        EffectWords words = new EffectWords(catalogue, potency);
        return new Paragraphs()
                .lineIf(power.shape() != Power.Shape.SELF, Paragraphs.sentence(shape(power) + aim(power, accuracy)))
                .lineIf(!power.effects().isEmpty(), Paragraphs.sentence(words.of(power.effects())))
                .lineIf(!power.onUser().isEmpty(), "On the user: " + words.of(power.onUser()) + ".")
                .paragraph()
                .lines(glossary(power, potency))
                .done();
    }

    /** The same for a spell or an item, whose accuracy grows with potency. */
    List<String> power(Power power, int potency) {
        return power(power, potency, power.accuracy() + potency / 2);
    }

    /** What it does and how far, as one phrase. */
    String brief(Power power, int potency) {
        List<Effect> effects = power.effects().isEmpty() ? power.onUser() : power.effects();
        String reach = switch (power.shape()) {
            case SELF -> "";
            case TOUCH -> " (by touch)";
            case BURST -> " (within " + English.count(power.radius(), "tile") + ")";
            case SMITE -> " (range " + power.reach() + ", by sight alone)";
            default -> " (range " + power.reach() + ")";
        };
        return new EffectWords(catalogue, potency).of(effects) + reach;
    }

    static String levelAndSchools(Spell spell) {
        return "level " + spell.level() + " "
                + spell.schools().stream().map(Skill::title).collect(Collectors.joining("/"));
    }

    private static String shape(Power power) {
        String range = English.count(power.reach(), "tile");
        String radius = English.count(power.radius(), "tile");
        String shape = switch (power.shape()) {
            case SELF -> "on the user";
            case TOUCH -> "touches an adjacent tile";
            case DART -> "hits the first body in a line, up to " + range + " away";
            case BOLT -> "passes along a line " + range + " long";
            case BALL -> "flies up to " + range + " and bursts over a radius of " + radius;
            case SMITE ->
                "falls on a tile in sight up to " + range + " away"
                        + (power.radius() > 0 ? " and on all within " + radius + " of it" : "")
                        + (power.has(Effect.Leap.class) || power.has(Effect.Apport.class)
                                ? ""
                                : ", with no need for a clear line");
            case CONE -> "fans out for " + range;
            case BURST -> "covers all within " + radius + " of the user";
        };
        return power.affects() == null
                ? shape
                : shape + (power.affects() == Power.Affects.FOES ? ", sparing allies" : ", for allies alone");
    }

    private static String aim(Power power, int accuracy) {
        if (power.accuracy() > 0) {
            return ". Accuracy " + accuracy;
        }
        return power.has(Effect.Damage.class) ? ". It never misses" : "";
    }

    List<String> glossary(Power power, int potency) {
        return glossary(
                Stream.concat(power.effects().stream(), power.onUser().stream()).toList(), potency);
    }

    /** A line for each status, cloud and monster that these effects bring. */
    List<String> glossary(List<Effect> effects, int potency) {
        Set<String> lines = new LinkedHashSet<>();
        for (Effect effect : effects) {
            if (effect instanceof Effect.Afflict afflict) {
                Status status = catalogue.statuses().get(afflict.status());
                List<String> meaning = status(status, potency);
                lines.add(English.capitalise(status.name()) + ": "
                        + (meaning.isEmpty() ? status.description() : String.join("; ", meaning) + "."));
            } else if (effect instanceof Effect.MakeCloud made) {
                Cloud cloud = catalogue.clouds().get(made.cloud());
                lines.add(English.capitalise(cloud.name()) + ": " + String.join("; ", cloud(cloud, potency)) + ".");
            } else if (effect instanceof Effect.Summon summon) {
                summon.monsters()
                        .forEach(id -> lines.add(summoned(catalogue.monsters().get(id))));
            }
        }
        return List.copyOf(lines);
    }

    private static String summoned(MonsterKind kind) {
        int damage = kind.attacks().stream().mapToInt(Attack::damage).sum();
        return English.capitalise(kind.name()) + ": " + kind.hp() + " HP"
                + (damage > 0 ? ", hits for up to " + damage : "") + ".";
    }

    /** The meaning of a status, as phrases. */
    List<String> status(Status status, int potency) {
        EffectWords words = new EffectWords(catalogue, potency);
        List<String> stats = StatWords.of(status.stats());
        return new Paragraphs()
                .lineIf(!stats.isEmpty(), String.join(", ", stats))
                .lineIf(!status.eachTurn().isEmpty(), "each turn it " + words.of(status.eachTurn()))
                .lineIf(!status.atEnd().isEmpty(), "when it runs out it " + words.of(status.atEnd()))
                .lineIf(status.grip(), "it ends when its giver is no longer adjacent")
                .lineIf(status.fragile(), "any hurt ends it")
                .lineIf(status.quenched(), "water ends it")
                .lineIf(status.form(), "it replaces any other form")
                .done();
    }

    /** The meaning of a cloud, as phrases. */
    List<String> cloud(Cloud cloud, int potency) {
        return new Paragraphs()
                .lineIf(
                        !cloud.effects().isEmpty(),
                        "each turn it " + new EffectWords(catalogue, potency).of(cloud.effects()))
                .lineIf(cloud.opaque(), "it blocks sight")
                .lineIf(cloud.fire(), "it spreads over whatever burns")
                .done();
    }

    /** What a brand adds to a blow, as sentences. */
    List<String> brand(Brand brand, int potency) {
        Paragraphs text = new Paragraphs();
        Element element = brand.element();
        if (element != null) {
            text.line("Adds " + brand.extraPercent() + "% of each blow as " + EffectWords.damageOf(element) + ".");
        }
        return text.lineIf(
                        !brand.effects().isEmpty(),
                        Paragraphs.sentence(onHit(brand.chance(), brand.effects(), potency)))
                .lines(glossary(brand.effects(), potency))
                .done();
    }

    String onHit(int chance, List<Effect> effects, int potency) {
        return (chance == 0 || chance == 100 ? "on each hit" : "on " + chance + "% of hits") + " it "
                + new EffectWords(catalogue, potency).of(effects);
    }

    /** One blow, as a phrase: "bite for up to 4; on 40% of hits it ...". */
    String attack(Attack attack, int potency) {
        String brand = catalogue
                .brands()
                .find(attack.brand())
                .map(found -> ", with " + found.name())
                .orElse("");
        return "up to " + attack.damage() + " damage" + brand
                + (attack.effects().isEmpty() ? "" : "; " + onHit(attack.chance(), attack.effects(), potency));
    }
}
