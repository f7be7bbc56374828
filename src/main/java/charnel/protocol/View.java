package charnel.protocol;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.grid.Pos;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/** Everything that the player knows, and nothing else. Once the game is over, all items show as identified. */
public interface View {
    Catalogue catalogue();

    Setup setup();

    default RuleSet ruleSet() {
        return catalogue().ruleSets().get(setup().ghosts());
    }

    /** Whether the hero only watches a duel between the dead. The ghost that counts as an ally is then no friend of theirs. */
    boolean isOnlooker();

    /** Tenths of a turn since the game began. */
    long time();

    default int turn() {
        return (int) (time() / 10);
    }

    /** How many tenths of a turn the last action took. */
    int lastDelay();

    HeroView hero();

    /** The floor that the hero is on. */
    FloorView floor();

    /** Every floor visited, in the order first entered. */
    List<FloorView> floors();

    /** Whether a branch can no longer be entered: its rival was, or it is a portal that has shut. */
    boolean isClosed(Branch branch);

    /** The monsters in sight, allies too, nearest first. */
    List<MonsterView> monsters();

    default boolean isThreatened() {
        return monsters().stream().anyMatch(MonsterView::isThreat);
    }

    default Optional<MonsterView> monsterAt(Pos pos) {
        return monsters().stream().filter(monster -> monster.pos().equals(pos)).findFirst();
    }

    /** The haunts in sight. */
    List<HauntView> haunts();

    /** In the order of their letters. */
    List<ItemView> inventory();

    default Optional<ItemView> carried(char letter) {
        return inventory().stream().filter(item -> item.letter() == letter).findFirst();
    }

    /** The memorised spells, in the order learnt. */
    List<TalentView> spells();

    /** The spells that could be memorised. */
    List<TalentView> library();

    List<TalentView> abilities();

    List<SkillView> skills();

    /** The disguised kinds that have been identified, and what each looks like, by id. */
    Map<String, String> discoveries();

    PickUpChoices pickUpChoices();

    /** The id last given in {@link Command.Ready}, which the hero may no longer have. */
    Optional<String> readied();

    /** The id of the aimed or summoning spell that was cast last. */
    Optional<String> lastFightingSpell();

    /** How a fight with a monster in sight would go. */
    Forecast forecast(int monsterId);

    /**
     * A fight with a ghost in sight, and with whatever stands by it, set up from only what the player knows. Each seed gives
     * a fresh game that ends with the fight. The games share nothing with this one, so any thread can play them.
     */
    Optional<LongFunction<Game>> sparring(String bonesId);

    /** The dead whom this game awaits, shallowest first. */
    List<Awaited> awaited();

    /** One of the dead who has been seen in this game. */
    Optional<GhostView> ghost(String bonesId);

    /** The dead whose wishes the hero has taken up, and has yet to grant or fail. */
    List<GhostView> wishesUnderWay();

    /** Whose stain a landmark is. */
    Optional<Departed> stain(String bonesId);

    Preview preview(Aimed aimed, Pos target);

    /** What equipping an item would change; nothing if that cannot be told. */
    Optional<GearComparison> tryOn(ItemView item);

    Optional<Prompt> prompt();

    Chronicle chronicle();

    Optional<Ending> ending();
}
