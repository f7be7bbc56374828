package charnel.sheet;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.God;
import charnel.content.creature.Progression;
import charnel.content.power.Spell;
import charnel.protocol.HeroView;
import charnel.protocol.Inscriptions;
import charnel.protocol.ItemView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.text.English;
import charnel.text.Ids;
import charnel.text.Wrap;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The parts of a dump that tell what the hero is and has. */
record HeroDump(View view) {
    List<String> stats() {
        HeroView hero = view.hero();
        Stats stats = hero.stats();
        Table table = new Table("<><><><<<<")
                .row(
                        "HP",
                        hero.hp() + "/" + hero.maxHp(),
                        "  AC",
                        stats.get(Stat.AC),
                        "  Str",
                        stats.get(Stat.STRENGTH),
                        "  Fire",
                        pips(Stat.RESIST_FIRE),
                        "  Poison",
                        pips(Stat.RESIST_POISON))
                .row(
                        "MP",
                        hero.mp() + "/" + hero.maxMp(),
                        "  EV",
                        stats.get(Stat.EV),
                        "  Int",
                        stats.get(Stat.INTELLIGENCE),
                        "  Cold",
                        pips(Stat.RESIST_COLD),
                        "  Negative",
                        pips(Stat.RESIST_NEGATIVE))
                .row(
                        "Gold",
                        hero.gold(),
                        "  Block",
                        stats.get(Stat.BLOCK) + "%",
                        "  Dex",
                        stats.get(Stat.DEXTERITY),
                        "  Elec",
                        pips(Stat.RESIST_ELECTRICITY),
                        "  See invis",
                        stats.has(Stat.SEES_INVISIBLE) ? "yes" : "no");
        PlainPage page = new PlainPage()
                .table(table)
                .blank()
                .field(
                        "Level",
                        hero.xl()
                                + (hero.xl() < Progression.MAX_XL
                                        ? ", and " + hero.progress() + "% of the way to the next"
                                        : ""))
                .field("Attack", attack(hero.offence()));
        God god = hero.god();
        if (god != null) {
            page.field("God", god.name() + " " + god.title() + " [" + stars(hero.piety()) + "]");
        }
        listField(
                page,
                "Abilities",
                view.abilities().stream()
                        .map(ability -> ability.talent().name())
                        .toList());
        listField(
                page,
                "Status",
                hero.statuses().stream().map(status -> status.status().name()).toList());
        listField(page, "Keys", hero.keys());
        return page.lines();
    }

    List<String> inventory() {
        PlainPage page = new PlainPage();
        view.inventory().stream()
                .sorted(Comparator.comparing(ItemView::category))
                .forEach(item -> page.hanging(
                        "  " + item.letter() + " " + item.category().glyph() + " ",
                        item.name() + notes(item) + Inscriptions.braced(item.inscription())));
        return view.inventory().isEmpty() ? page.indented("Nothing.").lines() : page.lines();
    }

    List<String> skills() {
        List<String> entries = view.skills().stream()
                .filter(skill -> skill.level() > 0 || skill.progress() >= 10)
                .map(skill -> skill.training().mark() + Wrap.padLeft(skill.exactLevel(), 5) + " "
                        + Wrap.pad(skill.skill().title(), 16))
                .toList();
        return entries.isEmpty()
                ? new PlainPage().indented("None.").lines()
                : new PlainPage()
                        .columns(entries)
                        .blank()
                        .indented("* focused   + trained by use   - not trained")
                        .lines();
    }

    List<String> spells() {
        Table table = new Table("<>>>><").row("Spell", "Level", "Power", "Failure", "Casts", "Schools");
        for (TalentView known : view.spells()) {
            if (known.talent() instanceof Spell spell) {
                table.row(
                        spell.name(),
                        spell.level(),
                        known.potency(),
                        known.failure() + "%",
                        known.casts(),
                        spell.schools().stream().map(Skill::title).collect(Collectors.joining(", ")));
            }
        }
        PlainPage page =
                view.spells().isEmpty() ? new PlainPage().indented("None memorised.") : new PlainPage().table(table);
        if (!view.library().isEmpty()) {
            listField(
                    page.blank(),
                    "Library",
                    view.library().stream()
                            .map(spell -> spell.talent().name() + " (" + spell.failure() + "% failure)")
                            .toList());
        }
        return page.lines();
    }

    private String pips(Stat resistance) {
        return ResistancePips.of(view.hero().stats().get(resistance));
    }

    private static String attack(HeroView.Offence offence) {
        return offence.name() + ": up to " + offence.maxDamage() + " damage, " + offence.toHit() + " to hit, "
                + English.tenths(offence.delay()) + " turns";
    }

    private static String stars(int piety) {
        return "*".repeat(God.stars(piety)) + ".".repeat(God.STARS.size() - God.stars(piety));
    }

    private static String notes(ItemView item) {
        String powers = item.stats().asMap().entrySet().stream()
                .map(stat -> Ids.words(Ids.of(stat.getKey())) + " " + English.signed(stat.getValue()))
                .collect(Collectors.joining(", "));
        String use = item.category() == ItemCategory.WEAPON ? " (wielded)" : " (worn)";
        return (item.equipped() ? use : "") + (item.artefact() && !powers.isEmpty() ? " {" + powers + "}" : "");
    }

    private static void listField(PlainPage page, String label, List<String> items) {
        if (!items.isEmpty()) {
            page.field(label, String.join(", ", items));
        }
    }
}
