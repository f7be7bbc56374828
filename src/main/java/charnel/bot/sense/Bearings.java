package charnel.bot.sense;

import charnel.content.Place;
import charnel.content.Terrain;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.travel.Pickings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bot's reading of the game, which every tactic consults. It is brought up to date before each decision. */
public final class Bearings {
    private final View view;
    private final FightingStyle style;
    private final Disposition disposition;
    private final Paths paths;
    private final Arsenal arsenal;
    private final Sightings sightings = new Sightings();
    private final Patience patience = new Patience();
    private final Rebuffs rebuffs = new Rebuffs();
    private final Pickings pickings = new Pickings(this::wants);

    private final Map<Place, Pos> someStairs = new HashMap<>();

    private HeroView hero;
    private List<Foe> foes = List.of();
    private Peril peril = Peril.NONE;
    private @Nullable List<ItemView> inventory;
    private @Nullable List<Means> means;
    private @Nullable List<Landmark> landmarks;
    private @Nullable Appraisal appraisal;

    public Bearings(View view) {
        this.view = view;
        hero = view.hero();
        style = FightingStyle.of(view);
        disposition = Disposition.of(view.setup().seed());
        paths = new Paths(view);
        arsenal = new Arsenal(view);
    }

    public void refresh() {
        hero = view.hero();
        inventory = null;
        means = null;
        landmarks = null;
        patience.observe(view, hero);
        foes = sightings.observe(view, hero);
        peril = foes.isEmpty() ? Peril.NONE : Peril.of(foes, Math.max(1, elbowRoom(hero.pos()) - 1));
    }

    /** Call when the hero's gear or skills may have changed. */
    public void reappraise() {
        appraisal = null;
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

    public Disposition disposition() {
        return disposition;
    }

    public Paths paths() {
        return paths;
    }

    public Arsenal arsenal() {
        return arsenal;
    }

    public Sightings sightings() {
        return sightings;
    }

    public Patience patience() {
        return patience;
    }

    public Rebuffs rebuffs() {
        return rebuffs;
    }

    public Pickings pickings() {
        return pickings;
    }

    /** Nearest first. */
    public List<Foe> foes() {
        return foes;
    }

    public Peril peril() {
        return peril;
    }

    /** The share of the hero's present hit points that the fight in view should cost. */
    public double risk() {
        return peril.loss() / Math.max(1, hero.hp());
    }

    public double health() {
        return hero.hp() / (double) hero.maxHp();
    }

    public boolean isEngaged() {
        return !foes.isEmpty() && foes.get(0).distance() == 1;
    }

    public boolean allows(Command command) {
        return rebuffs.allows(command, view.time());
    }

    public List<ItemView> inventory() {
        if (inventory == null) {
            inventory = view.inventory();
        }
        return inventory;
    }

    public List<Means> means(Purpose purpose) {
        if (means == null) {
            means = arsenal.gather(hero, inventory());
        }
        List<Means> fit = new ArrayList<>();
        for (Means one : means) {
            if (one.purposes().contains(purpose) && allows(one.use())) {
                fit.add(one);
            }
        }
        return fit;
    }

    public Appraisal appraisal() {
        if (appraisal == null) {
            appraisal = new Appraisal(view, style, arsenal);
        }
        return appraisal;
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
        return appraisal().isWorthTaking(item);
    }
}
