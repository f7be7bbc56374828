package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Prompt;
import charnel.protocol.WishView;
import charnel.travel.Errands;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.GhostBrief;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import java.util.List;

/** Speaking with a ghost: who it is, what it wants, what it would leave, and what the hero can answer. */
record WishScreen(Conversation talk, Prompt prompt) {
    Screen screen() {
        Playthrough play = talk.play();
        WishView wish = talk.ghost().wish();
        FooterKeys footer = new FooterKeys();
        if (wish != null) {
            footer.addIf(offers(Prompt.Topic.TAKE_UP), Prompt.Topic.TAKE_UP, "take up the wish", () -> takeUp(wish))
                    .addIf(offers(Prompt.Topic.GIVE_UP), Prompt.Topic.GIVE_UP, "give up the wish", this::askToGiveUp);
        }
        footer.addIf(
                        offers(Prompt.Topic.FIGHT),
                        Prompt.Topic.FIGHT,
                        "fight it",
                        () -> play.act(new Command.CallOut(talk.id())))
                .addIf(!bequests().isEmpty(), '?', "bequests in numbers", () -> talk.explain(bequests()))
                .add(Key.ESCAPE, "later", talk::putOff);
        return OneScreen.of(
                play.screens(),
                Renown.of(talk.ghost().departed(), play.view().catalogue()).titled(talk.name()),
                List.of(page()),
                footer);
    }

    private Page page() {
        GhostView ghost = talk.ghost();
        WishView wish = ghost.wish();
        boolean open = wish != null && wish.state() != WishView.State.FAILED;
        Page page = new GhostBrief(talk.play(), talk.id()).life().gap();
        if (wish != null && open) {
            page.add("\"" + wish.wish().asks() + "\"", Ink.GHOSTLY)
                    .field(
                            wish.state() == WishView.State.TOLD ? "Its wish" : "Promised",
                            Text.of(wish.terms() + " ", Ink.STRONG)
                                    .and(wish.wish().kind().description()));
        } else {
            page.field("Its wish", "It asks nothing more of you.");
        }
        List<Inherited> bequests = bequests();
        if (bequests.isEmpty()) {
            return page.gap().add("It has nothing to leave a hero of your level.", Ink.BAD);
        }
        BequestText text = new BequestText(talk.play().view());
        page.gap()
                .add(
                        open
                                ? "Grant it, and choose one of these. A burial earns only the first two."
                                : "Beat it and bury it, and choose one of these.",
                        Ink.LABEL);
        for (Inherited bequest : bequests) {
            page.hanging(
                    Text.of("- ", Ink.LABEL),
                    text.gift(bequest, BequestText.Detail.PROSE)
                            .and(text.isHeld(bequest) ? " You hold this already." : "", Ink.BAD));
        }
        return page.field("Burden", text.offeredBurden(bequests.get(0), BequestText.Detail.PROSE))
                .gap()
                .add(outgrowing(ghost.levelsLeft()));
    }

    private Text outgrowing(int levelsLeft) {
        WishView wish = talk.ghost().wish();
        if (wish != null
                && wish.state() == WishView.State.TAKEN_UP
                && wish.wish().kind().task() == WishKind.Task.FINISH) {
            return Text.of("The offer stands for as long as you carry the keepsake.");
        }
        int xl = talk.play().view().hero().xl();
        return levelsLeft == 0
                ? Text.of("One more level, and it will have nothing to offer you.", Ink.BAD)
                : Text.withNumbers(
                        "You are level " + xl + ", and the offer ends at level " + (xl + levelsLeft + 1) + ".");
    }

    /** Those that the hero could still earn. */
    private List<Inherited> bequests() {
        GhostView ghost = talk.ghost();
        WishView wish = ghost.wish();
        GhostFactory factory = new GhostFactory(talk.play().view().catalogue());
        return factory.bequests(ghost.departed().bones(), factory.build(ghost.departed())).stream()
                .limit(
                        ghost.levelsLeft() < 0
                                ? 0
                                : wish == null || wish.state() == WishView.State.FAILED
                                        ? Bequest.FOR_BURIAL
                                        : Bequest.FOR_WISH)
                .toList();
    }

    private boolean offers(char key) {
        return prompt.choices().stream().anyMatch(choice -> choice.key() == key);
    }

    /** A rematch is a fight, so it asks again with the odds. A vigil is begun at the resting place. */
    private void takeUp(WishView wish) {
        Playthrough play = talk.play();
        Command takeUp = new Command.TakeUpWish(talk.id());
        Pos post = wish.goal();
        if (wish.wish().kind().task() == WishKind.Task.REMATCH) {
            play.screens().replace(new Challenge(talk).rematch());
        } else if (post != null && !play.view().isThreatened()) {
            play.act(new Command.Cancel());
            play.autopilot().begin(play.traveller().visit(post, takeUp), this::sayIfNotBegun);
        } else {
            play.act(takeUp);
        }
    }

    /** The walk to a vigil can be cut short, and then nothing has been promised. */
    private void sayIfNotBegun() {
        Playthrough play = talk.play();
        if (Errands.goal(play.view(), WishKind.Task.VIGIL).isEmpty()) {
            play.remark("The watch has not begun. " + play.keys().name(Action.DIG) + " speaks with " + talk.name()
                    + " again.");
        }
    }

    private void askToGiveUp() {
        Playthrough play = talk.play();
        play.screens()
                .push(Pager.confirm(
                        play.screens(),
                        "Break your promise to " + talk.name() + "?",
                        new Page().add("").add("The wish cannot be taken up again in this game."),
                        () -> play.act(new Command.Choose(Prompt.Topic.GIVE_UP))));
    }
}
