package charnel.engine.measure;

import charnel.bones.Bones;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.WishKind;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.ghost.Facts;
import charnel.ghost.Killer;
import charnel.grid.Pos;
import charnel.protocol.WishView;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what a wish takes, from where the hero now is. */
public final class WishTerms {
    private WishTerms() {}

    public static Optional<WishView> of(GameState now, Encounter encounter) {
        WishProgress told = encounter.wish;
        return told == null
                ? Optional.empty()
                : now.dead
                        .wish(encounter)
                        .map(wish -> new WishView(
                                wish,
                                told.state,
                                terms(now, encounter, told, wish.kind()),
                                told.floor,
                                goal(now, encounter, told, wish.kind()),
                                now.dead.deferredTo(encounter, wish.kind()).isPresent(),
                                told.letFall));
    }

    private static @Nullable Pos goal(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        if (!told.isOpen() || !encounter.place.equals(now.world.place)) {
            return null;
        }
        return kind.task() == WishKind.Task.VIGIL ? encounter.remains : told.goal;
    }

    private static String terms(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        return task(now, encounter, told, kind)
                + now.dead
                        .deferredTo(encounter, kind)
                        .map(home -> " Find the ghost again " + Wording.where(now.catalogue, home.toString())
                                + ", and take this up there.")
                        .orElse("");
    }

    private static String task(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        return switch (kind.task()) {
            case AVENGE -> vengeance(now, encounter, told);
            case FINISH -> "Carry the keepsake to " + (told.floor == null ? "a deeper floor" : told.floor) + ".";
            case OFFERING -> "Give up something that you would miss.";
            case REMATCH -> "Win with no potion, scroll or ally.";
            case COMPANY -> "Bring the ghost safely across the floor.";
            case VIGIL -> "Keep watch for " + English.count(Math.max(0, kind.amount() - told.turns), "turn") + ".";
        };
    }

    /** Before the hero promises, it says how strong the killer has grown. Afterwards they can look for themselves. */
    private static String vengeance(GameState now, Encounter encounter, WishProgress told) {
        Bones bones = now.dead.departed(encounter).bones();
        String order = "Kill " + Facts.theKiller(bones, now.catalogue);
        Killer killer = Killer.of(bones, now.catalogue);
        MonsterKind plain = killer.kind();
        if (plain == null || killer.ghost() || told.state != WishView.State.TOLD) {
            return order + ".";
        }
        MonsterKind grown = MonsterKinds.distinguished(
                plain,
                Actor.Distinction.ofKiller(null, now.dead.ghost(encounter).hitDice(), encounter.bonesId));
        int blows = grown.attacks().stream()
                .mapToInt(attack -> AttackProfile.boosted(attack.damage(), grown.stats()))
                .sum();
        return order + ", who has " + grown.hp() + " HP and strikes for up to " + blows + ".";
    }
}
