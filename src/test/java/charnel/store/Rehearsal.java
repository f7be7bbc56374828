package charnel.store;

import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.disk.Home;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Plays a script in a process of its own, printing each notice and trouble. Its first two arguments are the home and the store. */
final class Rehearsal {
    private final Store store;
    private Session session;

    private Rehearsal(Store store) {
        this.store = store;
    }

    public static void main(String[] args) throws IOException {
        Rehearsal rehearsal = new Rehearsal(
                new Store(Home.find(Path.of(args[0]), args[1].isEmpty() ? null : Path.of(args[1])), Games.CATALOGUE));
        for (String step : List.of(args).subList(2, args.length)) {
            try {
                rehearsal.take(step);
            } catch (UserError error) {
                System.out.println(error.getMessage());
            }
        }
        rehearsal.store.notices().take().forEach(System.out::println);
    }

    private void take(String step) throws IOException {
        String rest = step.substring(step.indexOf(' ') + 1);
        switch (step.split(" ", -1)[0]) {
            // The accent is added here because an argument in the C locale could not carry it.
            case "start" -> session = store.starter().start(Games.wizard(rest + "\u00e9", 1, "crawl", 100));
            case "resume" -> session = store.starter().resume(rest + "\u00e9");
            case "see" -> Games.seeTheDead(session);
            case "close" -> session.close();
            case "delete" ->
                store.bonesWriter()
                        .delete(store.bones().find(rest + "\u00e9", StoreArea.HAUNTING, StoreArea.GRAVEYARD));
            case "pause" -> {
                System.out.println("paused");
                System.in.transferTo(OutputStream.nullOutputStream());
            }
            default -> Games.type(session, step);
        }
    }
}
