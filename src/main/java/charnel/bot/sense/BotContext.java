package charnel.bot.sense;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.travel.AutoPickup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bot's reading of the game, which every tactic consults. It is brought up to date before each decision. */
public final class BotContext {
    private final View view;
    private final FightingStyle style;
    private final Personality personality;
    private final Paths paths;
    private final UsableFinder usables;
    private final KnownDead dead;
    private final Sightings sightings = new Sightings();
    private final StallWatch stallWatch = new StallWatch();
    private final RefusedCommands refused = new RefusedCommands();
    private final AutoPickup autoPickup = new AutoPickup(this::wants);

    private final Map<Place, Pos> someStairs = new HashMap<>();

    private HeroView hero;
    private List<Foe> foes = List.of();
    private List<MonsterView> windingUp = List.of();
    private FightCost peril = FightCost.NONE;
    private @Nullable List<ItemView> inventory;
    private @Nullable List<Usable> means;
    private @Nullable List<Landmark> landmarks;
    private @Nullable ItemValues itemValues;

    public BotContext(View view) {
        this.view = view;
        hero = view.hero();
        style = FightingStyle.of(view);
        personality = Personality.of(view.setup().seed());
        paths = new Paths(view);
        usables = new UsableFinder(view);
        dead = new KnownDead(view);
    }

    public void refresh() {
        hero = view.hero();
        inventory = null;
        means = null;
        landmarks = null;
        stallWatch.observe(view, hero);
        List<MonsterView> monsters = view.monsters();
        dead.observe(monsters);
        windingUp = monsters.stream()
                .filter(monster -> monster.windUp() != null && !monster.ally())
                .toList();
        boolean mustFight = view.catalogue().branch(floor().place()).role() == Branch.Role.FINAL;
        foes = sightings.observe(view, hero, monsters, mustFight || !stallWatch.isSpent());
        peril = foes.isEmpty() ? FightCost.NONE : FightCost.of(foes, Math.max(1, elbowRoom(hero.pos()) - 1));
    }

    /** Call when the hero's gear or skills may have changed. */
    public void reappraise() {
        itemValues = null;
    }

    public View view() {
        return view;
    }

    public HeroView hero() {
        return hero;
    }

    public Pos here() {
        return hero.pos();
    }

    public FloorView floor() {
        return view.floor();
    }

    public FightingStyle style() {
        return style;
    }

    public Personality personality() {
        return personality;
    }

    public Paths paths() {
        return paths;
    }

    public UsableFinder usables() {
        return usables;
    }

    public KnownDead dead() {
        return dead;
    }

    public Sightings sightings() {
        return sightings;
    }

    public StallWatch stallWatch() {
        return stallWatch;
    }

    public RefusedCommands refused() {
        return refused;
    }

    public AutoPickup autoPickup() {
        return autoPickup;
    }

    /** Nearest first. */
    public List<Foe> foes() {
        return foes;
    }

    public FightCost peril() {
        return peril;
    }

    /** The share of the hero's present hit points that the fight in view should cost. */
    public double risk() {
        return peril.loss() / Math.max(1, hero.hp());
    }

    public double health() {
        return hero.hp() / (double) hero.maxHp();
    }

    public EffectJudge judgeOnHero(int potency) {
        return new EffectJudge(view.catalogue(), potency, hero.body(floor()));
    }

    public boolean isEngaged() {
        return !foes.isEmpty() && foes.get(0).distance() == 1;
    }

    public boolean allows(Command command) {
        return refused.allows(command, view.time()) && !Oaths.forbid(this, command);
    }

    /** How many announced moves are about to land on a tile. */
    public int marks(Pos tile) {
        return (int)
                windingUp.stream().filter(monster -> monster.isAboutToHit(tile)).count();
    }

    public List<ItemView> inventory() {
        if (inventory == null) {
            inventory = view.inventory();
        }
        return inventory;
    }

    public List<Usable> means(Purpose purpose) {
        if (means == null) {
            means = usables.gather(hero, inventory());
        }
        List<Usable> fit = new ArrayList<>();
        for (Usable one : means) {
            if (one.purposes().contains(purpose) && allows(one.use())) {
                fit.add(one);
            }
        }
        return fit;
    }

    public ItemValues itemValues() {
        if (itemValues == null) {
            itemValues = new ItemValues(view, style, usables);
        }
        return itemValues;
    }

    public List<Landmark> landmarks(Landmark.Kind kind) {
        return landmarks().stream().filter(mark -> mark.kind() == kind).toList();
    }

    private List<Landmark> landmarks() {
        if (landmarks == null) {
            landmarks = floor().landmarks();
        }
        return landmarks;
    }

    /** How many of a tile's neighbours could be stood on. */
    public int elbowRoom(Pos pos) {
        FloorView floor = floor();
        int open = 0;
        for (Direction way : Direction.ALL) {
            Terrain terrain = floor.terrain(pos.plus(way));
            open += terrain.isWalkable() || terrain == Terrain.UNSEEN || !terrain.blocksShots() ? 1 : 0;
        }
        return open;
    }

    /** Whether the hero is inside a vault, with a seal between them and the stairs. */
    public boolean isSealedIn() {
        Pos stairs = someStairs.computeIfAbsent(
                floor().place(),
                place -> landmarks(Landmark.Kind.STAIRS).stream()
                        .map(Landmark::pos)
                        .findFirst()
                        .orElse(null));
        return stairs != null && floor().isSealedOff(stairs);
    }

    private boolean wants(ItemView item) {
        return itemValues().isWorthTaking(item) && !dead.isInTrust(item);
    }
}
