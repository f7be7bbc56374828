package charnel.store.bones;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Deathplace;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.store.json.FileProblem;
import charnel.text.Clean;
import charnel.text.Ids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what bones name that the content lacks, and that their ghost therefore goes without. */
final class UnknownParts {
    private static final Set<String> SKILLS =
            Arrays.stream(Skill.values()).map(Skill::id).collect(Collectors.toUnmodifiableSet());

    private final Path file;
    private final List<FileProblem> found = new ArrayList<>();

    private UnknownParts(Path file) {
        this.file = file;
    }

    static List<FileProblem> of(Path file, Bones bones, Catalogue catalogue) {
        UnknownParts parts = new UnknownParts(file);
        DeadHero hero = bones.hero();
        parts.look("hero.species", "species", Stream.of(hero.species()), catalogue.species()::has);
        parts.look("hero.background", "background", Stream.of(hero.background()), catalogue.backgrounds()::has);
        parts.look("hero.god", "god", Stream.ofNullable(hero.god()), catalogue.gods()::has);
        parts.look("hero.skills", "skill", hero.skills().keySet().stream(), SKILLS::contains);
        parts.look(
                "hero.spells", "spell", hero.spells().stream().map(DeadHero.KnownSpell::id), catalogue.spells()::has);
        DeadHero.Weapon weapon = hero.weapon();
        if (weapon != null) {
            parts.look("hero.weapon.skill", "skill", Stream.of(weapon.skill()), SKILLS::contains);
            parts.look("hero.weapon.brand", "brand", Stream.ofNullable(weapon.brand()), catalogue.brands()::has);
        }
        parts.items("belongings", bones.belongings(), catalogue);
        parts.life(bones.lived(), catalogue);
        Deathplace level = bones.level();
        if (level != null) {
            parts.items(
                    "level.items",
                    level.items().stream().map(Deathplace.Lying::item).toList(),
                    catalogue);
            parts.look(
                    "level.monsters",
                    "monster",
                    level.monsters().stream().map(Deathplace.Creature::monster),
                    catalogue.monsters()::has);
        }
        return parts.found;
    }

    private void life(Life life, Catalogue catalogue) {
        look(
                "life.habits",
                "habit",
                life.habits().keySet().stream(),
                id -> Ids.find(Life.Habit.class, id).isPresent());
        look(
                "life.slayer.monster",
                "monster",
                Stream.ofNullable(life.slayer()).flatMap(slayer -> Stream.ofNullable(slayer.monster())),
                catalogue.monsters()::has);
        for (Inherited held : life.bequests()) {
            look("life.bequests", "bequest", Stream.of(held.bequest()), catalogue.bequests()::has);
            look("life.bequests", "burden", Stream.of(held.burden()), catalogue.burdens()::has);
            look("life.bequests", "spell", Stream.ofNullable(held.spell()), catalogue.spells()::has);
            look("life.bequests", "item", Stream.ofNullable(held.item()), catalogue.items()::has);
            look("life.bequests", "brand", Stream.ofNullable(held.brand()), catalogue.brands()::has);
        }
    }

    private void items(String field, List<Belonging> items, Catalogue catalogue) {
        look(field, "item", items.stream().map(Belonging::item), catalogue.items()::has);
        look(field, "brand", items.stream().flatMap(item -> Stream.ofNullable(item.brand())), catalogue.brands()::has);
    }

    private void look(String field, String sort, Stream<String> ids, Predicate<String> known) {
        ids.distinct()
                .filter(known.negate())
                .forEach(id -> found.add(new FileProblem(
                        file.toString(), 0, field, Clean.quoted(id) + " is no known " + sort + ", and is skipped")));
    }
}
