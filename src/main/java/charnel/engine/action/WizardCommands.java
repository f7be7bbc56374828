package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Progression;
import charnel.content.power.Spell;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.magic.TerrainEffects;
import charnel.engine.rules.Boons;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Identification;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Piety;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.grid.FieldOfView;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import charnel.text.Clean;
import charnel.text.English;
import charnel.text.Ids;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Wizard mode's one-line commands. None asks a question, and none takes time. */
final class WizardCommands {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    private WizardCommands() {}

    static Outcome run(PlayContext play, String line) {
        if (!play.world.setup.wizard()) {
            return new Refused("Only a game started with --wizard takes wizard commands.");
        }
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(line.strip())
                .map(Ids::normalise)
                .toList();
        String first = words.size() > 1 ? words.get(1) : "";
        String second = words.size() > 2 ? words.get(2) : "";
        return switch (words.isEmpty() ? "" : words.get(0)) {
            case "goto" ->
                play.catalogue
                        .findPlace(first + second)
                        .<Outcome>map(place -> new Outcome.Leaves(place, 0))
                        .orElse(unknown("floor", first));
            case "xl" ->
                with(number(first, 1, Progression.MAX_XL), "level from 1 to 27", first, xl -> setLevel(play, xl));
            case "skill" ->
                Ids.find(Skill.class, first)
                        .map(skill -> with(
                                number(second, 0, Skill.MAX_LEVEL),
                                "level from 0 to 27",
                                second,
                                level -> setSkill(play, skill, level)))
                        .orElse(unknown("skill", first));
            case "give" ->
                !second.isEmpty() && !play.catalogue.brands().has(second)
                        ? unknown("brand", second)
                        : with(play.catalogue.items().find(first), "item", first, kind -> give(play, kind, second));
            case "learn" -> with(play.catalogue.spells().find(first), "spell", first, spell -> learn(play, spell));
            case "spawn" -> with(play.catalogue.monsters().find(first), "monster", first, kind -> spawn(play, kind));
            case "god" ->
                with(
                        play.catalogue.gods().find(first),
                        "god",
                        first,
                        god -> Piety.join(
                                play, god, number(second, 0, God.MAX_PIETY).orElse(0)));
            case "heal" -> done(() -> refresh(play));
            case "reveal" -> done(() -> TerrainEffects.reveal(play));
            case "die" ->
                done(() -> HitPoints.hurt(
                        play,
                        play.hero.body,
                        play.hero.body.hp,
                        Source.impersonal(play.hero.body.pos, "a wizard's whim")));
            default -> new Refused(Command.Wizard.USAGE);
        };
    }

    private static <T> Outcome with(Optional<T> found, String what, String word, Consumer<T> action) {
        return found.map(value -> done(() -> action.accept(value))).orElse(unknown(what, word));
    }

    private static Outcome done(Runnable action) {
        action.run();
        return Outcome.FREE;
    }

    private static Outcome unknown(String what, String word) {
        return new Refused("\"" + Clean.line(word) + "\" is not " + English.a(what) + ".");
    }

    private static Optional<Integer> number(String word, int least, int most) {
        return Optional.of(word)
                .filter(NUMBER.asMatchPredicate())
                .map(Integer::valueOf)
                .filter(value -> value >= least && value <= most);
    }

    private static void setLevel(PlayContext play, int xl) {
        int before = play.hero.xl;
        play.hero.xl = xl;
        play.hero.experience = 0;
        Boons.grant(play, play.species().id(), play.species().boons(), before, xl);
        refresh(play);
    }

    private static void setSkill(PlayContext play, Skill skill, int level) {
        play.hero.study(skill).level = level;
        play.hero.study(skill).points = 0;
        refresh(play);
    }

    private static void refresh(PlayContext play) {
        HeroSetup.fill(play);
        Movement.findFooting(play, play.hero.body);
        play.log.say(Tone.PLAIN, "It is so.");
    }

    private static void give(PlayContext play, ItemKind kind, String brand) {
        Item item = Item.of(kind, 1)
                .withBrand(brand.isEmpty() || kind.weapon() == null ? null : brand)
                .identified();
        Identification.discover(play, kind);
        CarryActions.give(play, item);
    }

    private static void learn(PlayContext play, Spell spell) {
        Identification.addToLibrary(play, List.of(spell.id()));
        play.hero.spells.putIfAbsent(spell.id(), 0);
    }

    private static void spawn(PlayContext play, MonsterKind kind) {
        Placement.near(play, play.hero.body.pos, FieldOfView.RADIUS, kind.stats()).stream()
                .findFirst()
                .ifPresentOrElse(
                        tile -> Placement.bring(play, Actor.of(kind, tile)),
                        () -> play.log.say(Tone.PLAIN, "There is no room for it here."));
    }
}
