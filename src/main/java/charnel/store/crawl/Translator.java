package charnel.store.crawl;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Life;
import charnel.bones.Origin;
import charnel.chance.Rng;
import charnel.content.creature.MonsterKind;
import charnel.store.disk.FileNames;
import charnel.store.morgue.Morgue;
import charnel.text.Ids;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes ordinary bones of what a dump says. The numbers stay Crawl's own, and each name becomes our nearest. */
record Translator(Reading.Dump dump, Lookups lookups) {
    private static final String GAME = "Dungeon Crawl Stone Soup";
    private static final int UNHURT = 100;

    /** The same for every copy of a dump, whatever its file's name, line ends or map. */
    static String id(Reading.Dump dump) {
        Heading heading = dump.heading();
        return FileNames.digest(String.join(
                "|",
                heading.name(),
                heading.build(),
                heading.start().toString(),
                heading.score(),
                heading.duration(),
                Integer.toString(heading.turns()),
                dump.death().cause()));
    }

    Bones bones(String player) {
        String id = id(dump);
        long seed = Rng.stream(0, id).nextLong();
        Heading heading = dump.heading();
        Origin origin = origin();
        DeadHero hero = hero(origin);
        Optional<MonsterKind> killer = dump.death().isByGhost()
                ? Optional.empty()
                : lookups.find(Sort.KILLER, origin.killer())
                        .map(lookups.catalogue().monsters()::get);
        Map<String, Integer> habits = Habits.of(dump.actions(), lookups.equivalents());
        Life life = new Life(
                hero.god() == null ? null : dump.vitals().stars(),
                false,
                habits,
                killer.map(kind -> new Life.Slayer(kind.id(), null, UNHURT)).orElse(null),
                List.of());
        LocalDate day = dump.whereabouts().day();
        return new Bones(
                Bones.FORMAT,
                id,
                seed,
                day + "T00:00:00Z",
                HauntedFloor.of(lookups.catalogue(), lookups.find(Sort.PLACE, origin.place()), hero.xl(), seed)
                        .toString(),
                player,
                origin.killer(),
                hero,
                new Temper(dump, habits, killer).nature(),
                heading.turns(),
                /* won= */ false,
                heading.wizard(),
                /* bot= */ false,
                /* mayReturn= */ false,
                new Hoard(lookups).of(dump, hero.weapon()),
                List.of(),
                "morgue-" + FileNames.ascii(hero.name()) + "-" + day.format(DateTimeFormatter.BASIC_ISO_DATE) + "-" + id
                        + Morgue.DUMP_SUFFIX,
                List.of(),
                null,
                life,
                origin);
    }

    private Origin origin() {
        String build = dump.heading().build();
        int split = endOfSpecies(build);
        if (split <= 0 || split >= build.length()) {
            throw dump.heading().began().unreadable("both a species and a background");
        }
        Inventory.Entry weapon = dump.inventory().weapon();
        return new Origin(
                GAME,
                dump.banner().version(),
                build.substring(0, split),
                build.substring(split + 1),
                dump.vitals().god(),
                weapon == null ? null : weapon.fullName(),
                dump.death().killer(),
                dump.whereabouts().place(),
                dump.whereabouts().floor());
    }

    /** Either can be several words, and a later release may have one that the tables lack. */
    private int endOfSpecies(String build) {
        Equivalents equivalents = lookups.equivalents();
        return equivalents
                .table(Sort.SPECIES)
                .starting(build)
                .map(species -> species.words().length())
                .or(() -> equivalents
                        .table(Sort.BACKGROUND)
                        .ending(build)
                        .map(background -> build.length() - background.words().length() - 1))
                .orElse(build.lastIndexOf(' '));
    }

    /** Bones may name a species or background that the content lacks, and the ghost is made without it. */
    private DeadHero hero(Origin origin) {
        Vitals vitals = dump.vitals();
        Map<String, Integer> skills = new LinkedHashMap<>();
        dump.skills()
                .forEach((name, level) ->
                        lookups.find(Sort.SKILL, name).ifPresent(id -> skills.merge(id, level, Math::max)));
        Optional<Armament> armament =
                Optional.ofNullable(dump.inventory().weapon()).map(held -> Armament.of(held, dump, lookups));
        // Several of Crawl's skills can share one of ours, and only the weapon's own counts towards its damage.
        armament.ifPresent(armed -> skills.put(armed.weapon().skill(), armed.skill()));
        return new DeadHero(
                dump.heading().name(),
                lookups.find(Sort.SPECIES, origin.species()).orElse(Ids.normalise(origin.species())),
                lookups.find(Sort.BACKGROUND, origin.background()).orElse(Ids.normalise(origin.background())),
                dump.heading().xl(),
                vitals.maxHp(),
                vitals.ac(),
                vitals.ev(),
                vitals.strength(),
                vitals.resists(),
                vitals.seesInvisible(),
                skills,
                armament.map(Armament::weapon).orElse(null),
                spells(),
                Optional.ofNullable(origin.god())
                        .flatMap(god -> lookups.find(Sort.GOD, god))
                        .orElse(null));
    }

    /** Each is rolled under its own name, so two that share an equivalent still have a chance each. */
    private List<DeadHero.KnownSpell> spells() {
        return dump.spells().stream()
                .flatMap(spell -> lookups
                        .find(Sort.SPELL, spell.name())
                        .map(id -> new DeadHero.KnownSpell(
                                id,
                                spell.failure(),
                                Habits.castsOf(spell.name(), dump.actions()),
                                Ids.normalise(spell.name())))
                        .stream())
                .toList();
    }
}
