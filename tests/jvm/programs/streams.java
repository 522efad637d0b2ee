import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    record Song(String genre, int plays, double score) {}

    @FunctionalInterface
    interface Step { long take(int from, long by); default Step twice() { return (a, b) -> take(a, take(a, b)); } }

    public static void main(String[] args) {
        List<Song> songs = IntStream.range(0, 12).mapToObj(i -> new Song("g" + i % 3, i * 37 % 11, i / 4.0)).toList();
        System.out.println(songs.stream().collect(groupingBy(Song::genre, summingInt(Song::plays))));
        System.out.println(songs.stream().sorted(Comparator.comparingInt(Song::plays).thenComparing(Song::score)).limit(3).collect(toList()));
        System.out.println(songs.stream().mapToDouble(Song::plays).average().orElse(0) + " " + new HashSet<>(songs).contains(new Song("g0", 0, 0)));
        System.out.println(songs.get(5).hashCode() + " " + songs.stream().map(Song::genre).distinct().collect(joining("/")));
        System.out.println("hello".chars().filter(Character::isLetter).mapToObj(c -> (char) c).collect(toCollection(TreeSet::new)).toString());
        System.out.println(Stream.iterate(1L, x -> x * 3).skip(2).takeWhile(x -> x < 1e9).reduce(0L, Long::sum));
        System.out.println(Arrays.deepToString(Stream.of("1 2", "3").map(s -> Stream.of(s.split(" ")).mapToInt(Integer::valueOf).toArray()).toArray(int[][]::new)));
        System.out.println(Stream.of(new int[] {3, 1}, new int[] {2}).flatMapToInt(Arrays::stream).sorted().summaryStatistics());
        System.out.println(LongStream.rangeClosed(1, 20).boxed().collect(partitioningBy(x -> x % 3 == 0, counting())));
        Step step = Math::max;
        long offset = 1L << 33;
        Step shifted = (a, b) -> a + b + offset;
        Function<Integer, Long> widened = Long::valueOf;
        Supplier<List<String>> maker = ArrayList::new;
        BiFunction<String, Integer, Character> letter = String::charAt;
        System.out.println(step.take(1, 2) + " " + shifted.twice().take(1, 2) + widened.apply(3) + maker.get() + letter.apply("ab", 1));
        System.out.println(songs.stream().filter(s -> s.plays() > 99)
            .findFirst()
            .get());
    }
}
