package charnel.travel;

/** Something that takes many one-turn commands. It heeds no danger: a {@link Journey} adds that. */
public interface TravelTask {
    Step next();
}
