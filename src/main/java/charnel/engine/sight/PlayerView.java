package charnel.engine.sight;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.creature.Deed;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Gates;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Journal;
import charnel.engine.world.Level;
import charnel.engine.world.PendingCommand;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Chronicle;
import charnel.protocol.Ending;
import charnel.protocol.FloorView;
import charnel.protocol.Forecast;
import charnel.protocol.Game;
import charnel.protocol.GearComparison;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.PickUpChoices;
import charnel.protocol.Preview;
import charnel.protocol.Prompt;
import charnel.protocol.Setup;
import charnel.protocol.SkillView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The game as its player knows it. */
public final class PlayerView implements View {
    private final GameState now;
    private final Function<String, Optional<LongFunction<Game>>> sparring;
    private final ItemViews items;
    private final SelfViews self;
    private final CreatureViews creatures;
    private final Map<Place, KnownFloor> floors = new HashMap<>();
    private @Nullable FloorView floor;
    private @Nullable HeroView hero;
    private @Nullable List<TalentView> spells;
    private @Nullable List<MonsterView> monsters;
    private @Nullable List<ItemView> inventory;

    /** {@code sparring} is handed in since it makes whole games, which this package cannot. */
    public PlayerView(GameState now, Function<String, Optional<LongFunction<Game>>> sparring) {
        this.sparring = sparring;
        this.now = now;
        this.items = new ItemViews(now);
        this.self = new SelfViews(now);
        this.creatures = new CreatureViews(now);
    }

    /** Clears the cached views. Call it after the game changes. */
    public void expire() {
        hero = null;
        monsters = null;
        inventory = null;
        spells = null;
    }

    @Override
    public Catalogue catalogue() {
        return now.catalogue;
    }

    @Override
    public Setup setup() {
        return now.world.setup;
    }

    @Override
    public boolean isOnlooker() {
        return now.onlooker;
    }

    @Override
    public long time() {
        return now.world.time;
    }

    @Override
    public int lastDelay() {
        return now.world.lastDelay;
    }

    @Override
    public HeroView hero() {
        if (hero == null) {
            hero = self.hero();
        }
        return hero;
    }

    @Override
    public FloorView floor() {
        if (floor == null || !floor.place().equals(now.world.place)) {
            floor = known(now.level());
        }
        return floor;
    }

    @Override
    public List<FloorView> floors() {
        return now.world.levels.values().stream().map(this::known).toList();
    }

    @Override
    public List<MonsterView> monsters() {
        if (monsters == null) {
            monsters = creatures.monsters();
        }
        return monsters;
    }

    @Override
    public List<HauntView> haunts() {
        return creatures.haunts();
    }

    @Override
    public List<ItemView> inventory() {
        if (inventory == null) {
            inventory = items.inventory();
        }
        return inventory;
    }

    @Override
    public List<TalentView> spells() {
        if (spells == null) {
            spells = self.spells();
        }
        return spells;
    }

    @Override
    public List<TalentView> library() {
        return self.library();
    }

    @Override
    public List<TalentView> abilities() {
        return self.abilities();
    }

    @Override
    public List<SkillView> skills() {
        return self.skills();
    }

    @Override
    public Map<String, String> discoveries() {
        Map<String, String> looks = new LinkedHashMap<>(now.world.looks);
        looks.keySet().retainAll(now.hero.discoveries);
        return looks;
    }

    @Override
    public PickUpChoices pickUpChoices() {
        return now.hero.pickUp;
    }

    @Override
    public Optional<String> readied() {
        return Optional.ofNullable(now.hero.readied);
    }

    @Override
    public Optional<String> lastFightingSpell() {
        return Optional.ofNullable(now.hero.lastFightingSpell);
    }

    @Override
    public Forecast forecast(int monsterId) {
        Actor monster = now.actor(monsterId);
        if (monster == null || monster.isHero() || !Perception.heroSees(now, monster)) {
            throw new IllegalArgumentException("no monster in sight has the id " + monsterId);
        }
        return creatures.forecast(monster);
    }

    @Override
    public Optional<LongFunction<Game>> sparring(String bonesId) {
        return sparring.apply(bonesId);
    }

    @Override
    public boolean isClosed(Branch branch) {
        return Gates.isClosed(now, branch);
    }

    @Override
    public List<Awaited> awaited() {
        return now.world.awaited().stream()
                .map(one -> new Awaited(
                        one.departed(),
                        Optional.ofNullable(
                                        now.world.encounters.get(one.departed().id()))
                                .map(met -> met.place.toString())
                                .orElse(one.place()),
                        null))
                .toList();
    }

    @Override
    public Optional<GhostView> ghost(String bonesId) {
        return Optional.ofNullable(now.world.encounters.get(bonesId))
                .filter(encounter -> encounter.seen)
                .map(creatures::ghostView);
    }

    @Override
    public List<GhostView> wishesUnderWay() {
        return now.world.encounters.values().stream()
                .filter(encounter -> encounter.wish != null && encounter.wish.state == WishView.State.TAKEN_UP)
                .map(creatures::ghostView)
                .toList();
    }

    @Override
    public Optional<Departed> stain(String bonesId) {
        return now.dead.stain(bonesId);
    }

    @Override
    public Preview preview(Aimed aimed, Pos target) {
        return new Previews(now).of(aimed, target);
    }

    @Override
    public Optional<GearComparison> tryOn(ItemView item) {
        return GearPreview.tryOn(now, item);
    }

    @Override
    public Optional<Prompt> prompt() {
        return Optional.ofNullable(now.world.pending).map(PendingCommand::prompt);
    }

    @Override
    public Chronicle chronicle() {
        World world = now.world;
        Journal journal = world.journal;
        int depth = world.levels.keySet().stream()
                .mapToInt(world.atlas::depth)
                .max()
                .orElse(1);
        List<Chronicle.Meeting> ghosts = world.encounters.values().stream()
                .filter(encounter -> encounter.seen)
                .map(this::meeting)
                .toList();
        // A wound names its giver, whom the hero may never have seen.
        List<Chronicle.Wound> wounds = world.ending == null ? List.of() : List.copyOf(journal.wounds);
        return new Chronicle(
                PricesAndPoints.score(now),
                depth,
                List.copyOf(journal.notes),
                List.copyOf(journal.messages),
                new TreeMap<>(journal.kills),
                wounds,
                ghosts,
                journal.count(Journal.Habit.ATTACKS) + journal.count(Deed.CAST_SPELL));
    }

    @Override
    public Optional<Ending> ending() {
        return Optional.ofNullable(now.world.ending);
    }

    private Chronicle.Meeting meeting(Encounter encounter) {
        Vault vault = Objects.requireNonNull(now.world.levels.get(encounter.place)).vault;
        boolean caged = vault != null && !vault.opened && vault.seals(encounter.remains);
        boolean peaceful = encounter.standing == Chronicle.Standing.IN_GRAVE
                || encounter.standing == Chronicle.Standing.WAITING
                || now.dead
                        .wish(encounter)
                        .filter(wish -> wish.kind().task() != WishKind.Task.REMATCH)
                        .filter(wish -> encounter.has(HistoryEntry.Kind.GRANTED)
                                || now.dead.isUnderWay(encounter, wish.kind().task()))
                        .isPresent();
        return new Chronicle.Meeting(
                creatures.ghostView(encounter), encounter.place, encounter.standing, !caged && !peaceful);
    }

    private FloorView known(Level level) {
        return floors.computeIfAbsent(level.place, place -> new KnownFloor(now, level, items));
    }
}
