package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.forms.annotation.Replies;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A comment with all that answers it, as a viewer lists it. It is immutable. */
public final class AnnotationThread {
  private static final String REVIEW = "Review";

  private final Annotation comment;
  private final List<Annotation> rest = new ArrayList<>();

  private AnnotationThread(Annotation comment) {
    this.comment = comment;
  }

  /** Sorts annotations whose replies form no cycle into threads. */
  static List<AnnotationThread> of(List<Annotation> all) {
    int[] roots = Replies.roots(Replies.parents(FormData.entries(all)));
    Map<Integer, AnnotationThread> threads = new TreeMap<>();
    for (int i = 0; i < roots.length; i++) {
      AnnotationThread thread =
          threads.computeIfAbsent(roots[i], root -> new AnnotationThread(all.get(root)));
      if (roots[i] != i) {
        thread.rest.add(all.get(i));
      }
    }
    return List.copyOf(threads.values());
  }

  static String modelOf(String state) {
    return state.equals("Marked") || state.equals("Unmarked") ? "Marked" : REVIEW;
  }

  /** {@return the annotation that starts it, which answers none in the same data} */
  public Annotation comment() {
    return comment;
  }

  /** {@return the replies at any depth, in the data's order, without those that set a state} */
  public List<Annotation> replies() {
    return rest.stream().filter(other -> !other.isGrouped() && other.state().isEmpty()).toList();
  }

  /** {@return the comment, then all else in the thread: group members, replies and states} */
  public List<Annotation> annotations() {
    return Stream.concat(Stream.of(comment), rest.stream()).toList();
  }

  /**
   * {@return the review state that anyone last set on the comment, such as Accepted or Rejected} It
   * is empty if there is none or it is None. Dates decide, and then the data's order.
   */
  public Optional<String> reviewState() {
    List<Annotation> states = new ArrayList<>(List.of(comment));
    rest.stream().filter(other -> other.state().isPresent()).forEach(states::add);
    // A later state answers the earlier one. Those that lead to a reply are about that reply.
    int[] roots = Replies.roots(Replies.parents(FormData.entries(states)));
    return IntStream.range(1, roots.length)
        .filter(i -> roots[i] == 0)
        .mapToObj(states::get)
        .filter(other -> modelOf(other.state().orElseThrow()).equals(REVIEW))
        .reduce((earlier, later) -> time(later).isBefore(time(earlier)) ? earlier : later)
        .flatMap(Annotation::state)
        .filter(state -> !state.equals("None"));
  }

  private static OffsetDateTime time(Annotation state) {
    return state.modified().or(state::created).orElse(OffsetDateTime.MIN);
  }

  @Override
  public String toString() {
    return annotations().toString();
  }
}
