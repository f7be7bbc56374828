package charnel.sheet.describe;

import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Stage;
import charnel.content.power.Talent;
import charnel.protocol.Forecast;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.StatusView;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Describes a monster, and how a fight with it would go. */
record MonsterWords(Catalogue catalogue, PowerWords powers) {
    List<String> monster(MonsterView monster, Forecast forecast) {
        MonsterKind kind = monster.kind();
        return Paragraphs.about(kind)
                .lines(body(monster))
                .paragraph()
                .lineIf(!monster.ally(), exchange(forecast))
                .lines(fighting(monster, forecast))
                .paragraph()
                .line(tactics(kind.tactics()))
                .lines(StatWords.nature(monster.stats()))
                .done();
    }

    /** A kind of monster, apart from any fight. */
    List<String> kind(MonsterKind kind) {
        Stats stats = kind.innateStats();
        List<Talent> talents =
                kind.talents().stream().distinct().map(catalogue::talent).toList();
        List<String> uses = talents.stream()
                .map(talent -> talent(
                        talent, kind, kind.hitDice() + (talent instanceof Spell ? stats.get(Stat.SPELL_POWER) : 0)))
                .toList();
        return Paragraphs.about(kind)
                .line("HP " + kind.hp() + ", AC " + stats.get(Stat.AC) + ", EV " + stats.get(Stat.EV) + ".")
                .lines(build(stats, kind))
                .list("Found", homes(kind))
                .paragraph()
                .lines(fighting(kind, talents, uses))
                .paragraph()
                .line(tactics(kind.tactics()))
                .lines(StatWords.nature(stats))
                .done();
    }

    List<String> fighting(MonsterView monster, Forecast forecast) {
        return fighting(
                monster.kind(),
                forecast.talents().stream().map(Forecast.Menace::talent).toList(),
                forecast.talents().stream()
                        .map(menace -> menace(menace, monster))
                        .toList());
    }

    /** Its blows, talents, items and reflexes, then the meaning of what they bring. */
    private List<String> fighting(MonsterKind kind, List<Talent> talents, List<String> uses) {
        return new Paragraphs()
                .lines(attacks(kind))
                .lines(uses)
                .list(
                        "It carries, and will use",
                        kind.carries().stream()
                                .map(id -> English.a(catalogue.items().get(id).name()))
                                .toList())
                .lines(reflexes(kind))
                .lines(kind.stages().stream().map(stage -> stage(stage, kind)).toList())
                .paragraph()
                .lines(powers.glossary(effects(kind, talents), kind.hitDice()))
                .done();
    }

    /** Habitats overlap to make a kind commoner, so each branch is given once. */
    private List<String> homes(MonsterKind kind) {
        Map<String, MonsterKind.Habitat> spans = new LinkedHashMap<>();
        kind.habitats()
                .forEach(home -> spans.merge(
                        home.branch(),
                        home,
                        (one, other) -> new MonsterKind.Habitat(
                                one.branch(), Math.min(one.from(), other.from()), Math.max(one.to(), other.to()), 0)));
        return spans.values().stream()
                .map(home -> Wording.floors(catalogue, home.branch(), home.from(), home.to()))
                .toList();
    }

    private static List<String> build(Stats stats, MonsterKind kind) {
        List<String> traits = StatWords.without(stats, Stat.AC, Stat.EV, Stat.SPEED, Stat.WILL);
        String will = stats.has(Stat.MINDLESS) ? "" : ", will " + stats.get(Stat.WILL);
        return new Paragraphs()
                .line("Speed " + (10 + stats.get(Stat.SPEED)) + will + ", hit dice " + kind.hitDice() + ".")
                .lineIf(!traits.isEmpty(), Paragraphs.sentence(String.join(", ", traits)))
                .done();
    }

    private static List<String> body(MonsterView monster) {
        return new Paragraphs()
                .lines(build(monster.stats(), monster.kind()))
                .lineIf(monster.summoned(), "It was summoned, and is worth no experience.")
                .list(
                        "Now",
                        monster.statuses().stream().map(MonsterWords::status).toList())
                .done();
    }

    private static String status(StatusView view) {
        return view.status().name()
                + (view.turns() == Integer.MAX_VALUE ? "" : " (" + English.count(view.turns(), "turn") + ")");
    }

    private static String exchange(Forecast forecast) {
        return "After misses and armour, you would deal about " + mean(forecast.yours()) + " a turn"
                + (forecast.its().maxDamage() > 0
                        ? ", and take about " + mean(forecast.its()) + "."
                        : ". It strikes no blows.");
    }

    private static String mean(Forecast.Blows blows) {
        return Paragraphs.tenths((int) Math.round(10 * blows.meanPerTurn()));
    }

    /** Identical attacks, such as a hydra's five bites, are listed once. */
    private List<String> attacks(MonsterKind kind) {
        return kind.attacks().stream()
                .distinct()
                .map(attack -> {
                    int times = Collections.frequency(kind.attacks(), attack);
                    String blow =
                            attack.range() > 1 ? "shoot you from " + attack.range() + " tiles" : attack.verb() + " you";
                    return (attack.extra() ? "In one attack of two it can also " : "It can ") + blow
                            + (times > 1 ? " " + times + " times at once, each" : "") + " for "
                            + powers.attack(attack, kind.hitDice()) + ".";
                })
                .toList();
    }

    private String stage(Stage stage, MonsterKind kind) {
        List<String> changes = new Paragraphs()
                .line(powers.brief(stage.power(), kind.hitDice()))
                .lineIf(
                        !stage.talents().isEmpty(),
                        "gains "
                                + English.list(stage.talents().stream()
                                        .map(id -> catalogue.talent(id).name())
                                        .toList()))
                .done();
        return "Once, under " + stage.belowPercent() + "% of its HP: " + String.join("; ", changes) + ".";
    }

    private String menace(Forecast.Menace menace, MonsterView monster) {
        Talent talent = menace.talent();
        Preview.Odds odds = menace.odds();
        List<String> onYou = new Paragraphs()
                .lineIf(talent.power().accuracy() > 0, odds.hitPercent() + "% to hit")
                .lineIf(odds.maxDamage() > 0, "up to " + odds.maxDamage() + " damage")
                .lineIf(odds.effectPercent() != null, odds.effectPercent() + "% to take hold")
                .done();
        boolean aimedAtYou = !monster.ally()
                && talent.power().shape() != Power.Shape.SELF
                && talent.power().affects() != Power.Affects.ALLIES;
        return talent(talent, monster.kind(), menace.potency())
                + (!aimedAtYou || onYou.isEmpty()
                        ? ""
                        : odds.immune() ? " You are immune." : " On you: " + String.join(", ", onYou) + ".");
    }

    private String talent(Talent talent, MonsterKind kind, int potency) {
        return talent.name() + (kind.isAnnounced(talent) ? ", announced a turn ahead" : "") + ": "
                + powers.brief(talent.power(), potency) + ".";
    }

    private List<String> reflexes(MonsterKind kind) {
        Paragraphs text = new Paragraphs();
        EffectWords words = new EffectWords(catalogue, kind.hitDice());
        Power whenHurt = kind.whenHurt();
        Power atDeath = kind.atDeath();
        if (whenHurt != null) {
            text.line("When hurt: " + powers.brief(whenHurt, kind.hitDice()) + ".");
        }
        if (atDeath != null) {
            text.line("When it dies: " + words.of(atDeath.effects())
                    + (atDeath.radius() > 0 ? " (within " + English.count(atDeath.radius(), "tile") + ")" : "") + ".");
        }
        kind.triggers()
                .forEach(trigger -> text.line(
                        new TriggerWords(powers).trigger(trigger, kind.hitDice(), TriggerWords.Bearer.MONSTER)));
        catalogue
                .clouds()
                .find(kind.trail())
                .ifPresent(cloud -> text.line("It trails a cloud (" + cloud.name() + "): "
                        + String.join("; ", powers.cloud(cloud, kind.hitDice())) + "."));
        return text.done();
    }

    private List<Effect> effects(MonsterKind kind, List<Talent> talents) {
        List<Effect> effects = new ArrayList<>();
        for (Attack attack : kind.attacks()) {
            effects.addAll(attack.effects());
            catalogue.brands().find(attack.brand()).ifPresent(brand -> effects.addAll(brand.effects()));
        }
        talents.forEach(talent -> effects.addAll(talent.power().effects()));
        kind.triggers().forEach(trigger -> effects.addAll(trigger.power().effects()));
        kind.stages().forEach(stage -> effects.addAll(stage.power().effects()));
        Stream.of(kind.whenHurt(), kind.atDeath())
                .filter(Objects::nonNull)
                .forEach(power -> effects.addAll(power.effects()));
        return effects;
    }

    private static String tactics(MonsterKind.Tactics tactics) {
        return switch (tactics) {
            case CHARGE -> "";
            case SKIRMISH -> "It keeps its distance while it has something to use from there.";
            case AMBUSH -> "It lies still until you are two steps away, or it is hurt.";
            case BRAWL -> "It comes straight on, but will hold a corridor against a foe that cannot hurt it there.";
            case FLIT -> "It darts off after each blow.";
            case COWARD -> "It flees when badly hurt, and comes back healed.";
            case PACK -> "It will not follow into a corridor while it has company and is unhurt.";
            case SENTRY -> "It raises the floor with its shouting, and runs from a fight.";
        };
    }
}
