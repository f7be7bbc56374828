package charnel.travel;

/** Something that takes many one-turn commands. It ignores danger, which {@link Journey} checks for. */
public interface TravelTask {
    Step next();
}
