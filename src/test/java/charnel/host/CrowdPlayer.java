package charnel.host;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses keys from the screen alone, as a hasty player would: explore, fight, rest, descend, and start again on death. */
final class CrowdPlayer {
    private static final Pattern HEALTH = Pattern.compile("HP (-?\\d+)/(\\d+)");
    private static final Pattern TURN = Pattern.compile("-- (\\S.*?) -.*Turn (\\d+)");
    private static final Pattern FOE = Pattern.compile("\\| \\S .*(trivial|low|moderate|HIGH|DEADLY)");
    private static final String STEPS = "hjklyubn";

    private final Random random;
    private String place = "";
    private int turn = -1;
    private int timeless;
    private int keysOnThisFloor;
    private boolean explored;
    int deaths;
    int floors;
    long turns;

    CrowdPlayer(long seed) {
        random = new Random(seed);
    }

    /** Nothing while the last frame of a death is shown, which takes no keys. */
    Optional<String> choose(String screen) {
        Matcher health = HEALTH.matcher(screen);
        Matcher clock = TURN.matcher(screen);
        if (screen.contains("N new game")) {
            deaths++;
            turn = -1;
            return Optional.of("N");
        }
        if (!health.find() || !clock.find()) {
            return Optional.of(screen.contains("Esc ") && !screen.contains("Enter choose") ? "\033" : "\r");
        }
        int hp = Integer.parseInt(health.group(1));
        if (hp <= 0) {
            return Optional.empty();
        }
        String foot = screen.substring(screen.length() - 81);
        if (!foot.contains("? help")) {
            return Optional.of(
                    foot.contains("n no") ? "Y" : foot.contains("Esc") && !foot.contains("Space") ? "\033" : " ");
        }
        follow(clock.group(1), Integer.parseInt(clock.group(2)));
        explored |= screen.contains("You have explored") || ++keysOnThisFloor > 150;
        return Optional.of(act(FOE.matcher(screen).find(), hp * 100 / Integer.parseInt(health.group(2))));
    }

    private void follow(String now, int nowTurn) {
        if (!now.equals(place)) {
            floors += turn < 0 ? 0 : 1;
            place = now;
            explored = false;
            keysOnThisFloor = 0;
        }
        timeless = nowTurn == turn ? timeless + 1 : 0;
        turns += turn < 0 ? 0 : nowTurn - turn;
        turn = nowTurn;
    }

    /** When a key takes no turn it was refused, so the next in line is tried. */
    private String act(boolean threatened, int healthPercent) {
        String step = String.valueOf(STEPS.charAt(random.nextInt(STEPS.length())));
        String onward = explored ? ">" : "o";
        List<String> choices = threatened
                ? List.of("\t", step, ".")
                : healthPercent < 70 ? List.of("5", onward, "\t", step, ".") : List.of(onward, "\t", ">", step, ".");
        return choices.get(Math.min(timeless, choices.size() - 1));
    }
}
