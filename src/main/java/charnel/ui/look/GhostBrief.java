package charnel.ui.look;

import charnel.protocol.GhostView;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;

/**
 * What the player knows of a ghost, whether it walks or waits. Ask again for each frame, since the forecast comes late and the
 * morgue adds to the rest.
 */
public final class GhostBrief {
    private final Playthrough play;
    private final GhostView ghost;

    /** The ghost must have been seen. */
    public GhostBrief(Playthrough play, String bonesId) {
        this.play = play;
        ghost = play.view().ghost(bonesId).orElseThrow();
    }

    /** All of it: its life, the fight and the wish. */
    public Page page() {
        return life().gap().add(wish()).gap().add(fight());
    }

    /** Who it was, and whom it has killed since. */
    public Page life() {
        return GhostPages.lifeOf(play.view(), ghost.departed(), Page.WIDTH);
    }

    /** The forecast, its numbers, and how it fights. */
    public Page fight() {
        GhostPowers powers = new GhostPowers(play.view(), ghost);
        return PlayedForecast.field(play, ghost)
                .orElseGet(Page::new)
                .add(powers.body())
                .add(powers.fields());
    }

    /** Its wish, what it would leave, and how near the hero is to outgrowing it. */
    public Page wish() {
        return new WishFields(play.view(), ghost).page(true);
    }
}
