package charnel.content.check;

import charnel.content.Alias;
import charnel.content.Alias.Sort;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.MonsterKind;
import charnel.text.Ids;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks that each alias leads from an id that is gone to one that can serve for it. */
record AliasCheck(Catalogue catalogue, Aliases aliases) {
    private static final Set<Sort> INDISPENSABLE =
            Set.of(Sort.SPECIES, Sort.BACKGROUND, Sort.GOD, Sort.BRANCH, Sort.RULE_SET);
    private static final Pattern PLACE = Pattern.compile("[A-Za-z]+(:[1-9]\\d{0,2})?");

    static void check(DataField file, Catalogue catalogue) {
        AliasCheck check = new AliasCheck(catalogue, new Aliases(catalogue));
        Set<String> seen = new HashSet<>();
        file.each(catalogue.aliases(), (field, alias) -> {
            field.at("was").require(seen.add(alias.sort() + " " + alias.was()), "already has an alias");
            if (alias.sort() == Sort.FLOOR) {
                check.floor(field, alias);
            } else {
                check.id(field, alias);
            }
        });
    }

    private void id(DataField field, Alias alias) {
        String sort = Ids.words(Ids.of(alias.sort()));
        Index<?> index = aliases.index(alias.sort());
        field.at("was").require(!index.has(alias.was()), "is the id of a present " + sort);
        field.at("now")
                .require(
                        alias.now() != null || (alias.retired() && !INDISPENSABLE.contains(alias.sort())),
                        alias.retired()
                                ? "is needed, since a game cannot do without its " + sort
                                : "is needed, unless it is retired");
        field.at("now")
                .names(alias.now(), index, sort)
                .filter(successor -> alias.retired())
                .ifPresent(successor -> field.at("now")
                        .require(!isOneOfAKind(successor), "is a key or a unique, and so would be in a game twice"));
    }

    private static boolean isOneOfAKind(Definition definition) {
        return (definition instanceof MonsterKind monster && monster.unique())
                || (definition instanceof ItemKind item && item.category() == ItemCategory.KEY);
    }

    private void floor(DataField field, Alias alias) {
        if (!field.at("was").require(PLACE.matcher(alias.was()).matches(), "must be a place like D:5")) {
            return;
        }
        String now = alias.now();
        field.at("was").require(catalogue.findPlace(alias.was()).isEmpty(), "is a present floor");
        field.at("now").require(now == null || catalogue.findPlace(now).isPresent(), "is no floor of this game");
        field.at("now")
                .require(
                        now != null || aliases.place(alias.was()).isPresent(),
                        "is needed, since its branch is unknown");
    }
}
