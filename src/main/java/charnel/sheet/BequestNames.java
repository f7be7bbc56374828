package charnel.sheet;

import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.dead.Bequest;
import charnel.content.power.Spell;
import charnel.text.English;
import charnel.text.Ids;

/** What a bequest is called. */
public final class BequestNames {
    private BequestNames() {}

    /** Its own name, and for a spell or a weapon which one: "Last Words (Magic Dart)". */
    public static String of(Catalogue catalogue, Inherited inherited) {
        String name = catalogue
                .bequests()
                .find(inherited.bequest())
                .map(Bequest::name)
                .orElse(Ids.title(inherited.bequest()));
        return catalogue
                .spells()
                .find(inherited.spell())
                .map(Spell::name)
                .or(() -> catalogue
                        .items()
                        .find(inherited.item())
                        .map(kind -> English.possessive(inherited.founder()) + " " + kind.name()))
                .map(thing -> name + " (" + thing + ")")
                .orElse(name);
    }
}
