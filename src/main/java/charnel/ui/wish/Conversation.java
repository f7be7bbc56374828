package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Prompt;
import charnel.text.English;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import java.util.List;

/** The hero's dealings with the ghost of these bones, and the screen for each question that it asks. */
public record Conversation(Playthrough play, String id) {
    public Screen screen(Prompt prompt, Prompt.Topic topic) {
        return switch (topic) {
            case WISH -> new WishScreen(this, prompt).screen();
            case CALL_OUT -> new Challenge(this).callOut();
            case OFFERING -> new OfferingMenu(this, prompt).screen();
            case BEQUEST, REPLACE -> new BequestChoice(this, prompt, null).screen();
        };
    }

    /** Closes the question, and says how to come back to it. */
    public void putOff() {
        play.act(new Command.Cancel());
        String key = play.keys().name(Action.DIG);
        play.say(
                ghost().offering()
                        ? English.possessive(name()) + " offer stays open. " + key
                                + " brings it back, wherever you are."
                        : key + " speaks with " + name() + " again.");
    }

    /** Goes back to the ghost's first question. */
    void speak() {
        play.act(new Command.Speak(id));
    }

    void explain(List<Inherited> bequests) {
        Pager.show(play.screens(), "Bequests", new BequestText(play.view()).inFull(bequests));
    }

    GhostView ghost() {
        return play.view().ghost(id).orElseThrow();
    }

    String name() {
        return ghost().departed().name();
    }
}
