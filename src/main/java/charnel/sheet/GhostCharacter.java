package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.dead.Bequest;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.text.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a sheet that hold only under rules in which the dead are people. */
record GhostCharacter(Departed departed, Ghost ghost, Catalogue catalogue) {
    /** Each part of the life, and what it becomes in a fight. */
    List<String> manner() {
        Table table = new Table("<<<").row("", "In life", "In a fight");
        ghost.manner().working().forEach(reason -> table.row(reason.part(), reason.life(), reason.fight()));
        PlainPage page = new PlainPage().table(table);

        Renown renown = Renown.of(departed, catalogue);
        if (renown.title() != null) {
            page.blank()
                    .field("Renown", renown.titled(ghost.name()) + ", for killing " + Wording.few(renown.victims()));
        }
        return page.lines();
    }

    List<String> wish() {
        PlainPage page = new PlainPage();
        new GhostWords(departed.bones(), ghost, catalogue)
                .wish()
                .ifPresent(wish -> page.indented(ghost.name() + " wishes " + wish.text() + ".")
                        .hanging("      ", "\"" + wish.asks() + "\"")
                        .indented(wish.kind().description()));
        return page.lines();
    }

    List<String> bequests() {
        List<String> offers =
                BequestList.offered(catalogue, new GhostFactory(catalogue).bequests(departed.bones(), ghost));
        return offers.isEmpty()
                ? offers
                : new PlainPage()
                        .add(offers)
                        .blank()
                        .indented("Its wish earns a choice of these, and a burial a choice of the first two. It has"
                                + " nothing for a hero of experience level " + (ghost.hitDice() + Bequest.OUTGROWN_BY)
                                + " or more.")
                        .lines();
    }

    /** Without the bundled Keeper, the hit points of the office are not known. */
    List<String> keeper(@Nullable Bones bundled) {
        Ghost keeper =
                new GhostFactory(catalogue).keeperAsLived(departed, bundled == null ? departed.bones() : bundled);
        String health = bundled == null ? "hit points" : keeper.maxHp() + " hit points";
        return new PlainPage()
                .indented("As the Keeper, " + ghost.name() + " has the " + health + " of the office, AC " + keeper.ac()
                        + ", EV " + keeper.ev() + " and damage " + keeper.damage()
                        + ", and the hall to fight with. The weapon, spells, god and regrets are all "
                        + English.possessive(ghost.name()) + " own.")
                .lines();
    }
}
