package charnel.travel;

import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.View;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One shot at the nearest threat that it can harm without harming a friend. It never moves the hero. */
record FireAtNearest(View view, int stopPercent, Shot shot) implements TravelTask {
    @Override
    public Step next() {
        return FightNearest.reasonNotTo(view, stopPercent)
                .or(() -> Optional.ofNullable(shot.obstacle()))
                .<Step>map(Step.Stop::new)
                .orElseGet(this::fire);
    }

    private Step fire() {
        Aimed aimed = shot.aimed();
        if (aimed == null) {
            return new Step.Act(shot.command().apply(view.hero().pos()));
        }
        List<String> reasons = new ArrayList<>();
        for (MonsterView foe : view.monsters()) {
            if (foe.isThreat()) {
                Pos target = SafeAim.at(view, aimed, foe);
                Optional<String> reason = hindrance(view.preview(aimed, target), foe);
                if (reason.isEmpty()) {
                    return new Step.Act(shot.command().apply(target));
                }
                reasons.add(reason.get());
            }
        }
        return new Step.Stop(reasons.get(0));
    }

    private static Optional<String> hindrance(Preview preview, MonsterView foe) {
        String name = foe.kind().definite();
        String objection = preview.refusal() != null ? preview.refusal() : preview.warning();
        if (objection != null) {
            return Optional.of("No shot at " + name + ". " + objection);
        }
        if (preview.odds().stream().anyMatch(odds -> odds.monsterId() == foe.id() && odds.immune())) {
            return Optional.of(English.capitalise(name) + " is immune to that.");
        }
        boolean reaches = preview.area().contains(foe.pos())
                || preview.odds().stream().anyMatch(odds -> odds.monsterId() == foe.id());
        return reaches ? Optional.empty() : Optional.of("You have no clear shot at " + name + ".");
    }
}
