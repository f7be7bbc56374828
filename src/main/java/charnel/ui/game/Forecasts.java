package charnel.ui.game;

import charnel.bot.tally.FightForecast;
import charnel.protocol.Game;
import charnel.protocol.GhostView;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;

/** Fights with ghosts, played out in the background. Each is kept until what the player knows has changed. */
public final class Forecasts {
    /**
     * A forecast, or the wait for one.
     *
     * @param latest while one is pending, the one before it; otherwise absent if the fight cannot be played out
     */
    public record Outlook(boolean pending, Optional<FightForecast> latest) {}

    /** What a forecast rests on. */
    private record Knowledge(
            long time, boolean studied, HeroView hero, List<ItemView> inventory, List<MonsterView> monsters) {}

    private record Job(Knowledge basis, CompletableFuture<FightForecast> result) {
        Optional<FightForecast> ready() {
            return result.isDone() && !result.isCompletedExceptionally()
                    ? Optional.of(result.join())
                    : Optional.empty();
        }
    }

    private final View view;
    private final Executor background;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, FightForecast> earlier = new HashMap<>();

    Forecasts(View view, Executor background) {
        this.view = view;
        this.background = background;
    }

    /** How things stand with a ghost's forecast. Asking starts the work. */
    public Outlook of(GhostView ghost) {
        Job job = job(ghost);
        return job.result().isDone()
                ? new Outlook(false, job.ready())
                : new Outlook(
                        true, Optional.ofNullable(earlier.get(ghost.departed().id())));
    }

    private Job job(GhostView ghost) {
        String id = ghost.departed().id();
        Knowledge now = new Knowledge(view.time(), ghost.studied(), view.hero(), view.inventory(), view.monsters());
        Job job = jobs.get(id);
        if (job != null && job.basis().equals(now)) {
            return job;
        }
        if (job != null) {
            job.ready().ifPresent(forecast -> earlier.put(id, forecast));
            job.result().cancel(false);
        }
        Job fresh = new Job(now, start(id));
        jobs.put(id, fresh);
        return fresh;
    }

    private CompletableFuture<FightForecast> start(String bonesId) {
        CompletableFuture<FightForecast> result = new CompletableFuture<>();
        Optional<LongFunction<Game>> sparring = view.ruleSet().lives() ? view.sparring(bonesId) : Optional.empty();
        if (sparring.isEmpty()) {
            result.cancel(false);
            return result;
        }
        return result.completeAsync(
                () -> FightForecast.of(seed -> {
                    if (result.isCancelled()) {
                        throw new CancellationException();
                    }
                    return sparring.get().apply(seed);
                }),
                background);
    }
}
