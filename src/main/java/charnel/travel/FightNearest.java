package charnel.travel;

import charnel.content.basic.Stat;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;

/** One blow, shot or step against the nearest threat that can be got at. A hero who is held waits for it, unless a cloud is harming them. */
record FightNearest(View view, Walker walker, CloudEscape escape, int stopPercent) implements TravelTask {
    @Override
    public Step next() {
        HeroView hero = view.hero();
        List<MonsterView> threats =
                view.monsters().stream().filter(MonsterView::isThreat).toList();
        Optional<String> reason = reasonNotTo(view, stopPercent);
        if (reason.isPresent()) {
            return new Step.Stop(reason.get());
        }
        for (MonsterView foe : threats) {
            Optional<Command> command = Attacks.on(view, foe).or(() -> approach(foe));
            if (command.isPresent()) {
                return new Step.Act(command.get());
            }
        }
        Optional<Step> out = escape.step();
        if (out.isPresent()) {
            return out.get();
        }
        if (hero.stats().has(Stat.HELD)) {
            return new Step.Act(new Command.Wait());
        }
        MonsterView nearest = threats.get(0);
        return walker.toward(
                Goal.beside(nearest.pos(), view.floor().size()), nearest.kind().definite());
    }

    /** Why no key may pick a foe for the hero just now. */
    static Optional<String> reasonNotTo(View view, int stopPercent) {
        if (!view.isThreatened()) {
            boolean caged = view.monsters().stream().anyMatch(monster -> !monster.ally());
            return Optional.of(caged ? "A seal lies between you and all that you can see." : "No enemy is in view.");
        }
        return view.hero().hp() * 100 <= view.hero().maxHp() * stopPercent
                ? Optional.of("You are too badly hurt to fight without thinking.")
                : Optional.empty();
    }

    private Optional<Command> approach(MonsterView foe) {
        return view.hero().stats().has(Stat.HELD)
                ? Optional.empty()
                : walker.step(Goal.beside(foe.pos(), view.floor().size()));
    }
}
