import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Main {
    static class Edge implements Comparable<Edge> {
        int to, cost;
        Edge(int to, int cost) { this.to = to; this.cost = cost; }
        @Override
        public int compareTo(Edge o) { return cost - o.cost; }
        @Override public boolean equals(Object o) { return o instanceof Edge e && e.to == to && e.cost == cost; }
        @Override public int hashCode() { return Objects.hash(to % 2); }
        @Override public String toString() { return to + ":" + cost; }
    }

    enum Way { UP, DOWN { @Override int sign() { return -1; } }; int sign() { return 1; } }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        Random random = new Random(1);
        PriorityQueue<Edge> heap = new PriorityQueue<>();
        Map<String, Integer> counts = new HashMap<>();
        Set<Edge> crowded = new HashSet<>();
        ArrayList<Integer>[] graph = new ArrayList[3];
        Arrays.setAll(graph, i -> new ArrayList<>());
        for (int i = 0; i < 90; i++) {
            heap.offer(new Edge(i, random.nextInt(5)));
            counts.merge("k" + random.nextInt(40), 1, Integer::sum);
            crowded.add(new Edge(i, i));
            graph[i % 3].add(random.nextInt(1000) - 500);
        }
        System.out.println(heap + "\n" + counts + "\n" + crowded);
        while (heap.size() > 70) System.out.print(heap.poll() + " ");
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey));
        Collections.sort(graph[0], Collections.reverseOrder());
        Collections.shuffle(graph[1], random);
        graph[2].removeIf(x -> x % 2 == 0);
        System.out.println(entries + Arrays.toString(graph));
        TreeMap<Long, Character> tree = new TreeMap<>(Map.of(1L, 'a', 1L << 40, 'b', -3L, 'c'));
        System.out.println(tree.floorKey(0L) + " " + tree.tailMap(1L) + tree.descendingKeySet() + new TreeSet<>(graph[0]).ceiling(0));
        Deque<int[]> deque = new ArrayDeque<>();
        deque.push(new int[] {1, 2});
        deque.add(deque.peek().clone());
        System.out.println(Arrays.equals(deque.pollFirst(), deque.pollLast()) + " " + deque.poll());
        Stack<Character> stack = new Stack<>();
        for (char c : "(())".toCharArray()) stack.push(c);
        LinkedList<Character> list = new LinkedList<>(stack);
        ListIterator<Character> cursor = list.listIterator(2);
        cursor.add('x');
        System.out.println(list + " " + stack.search('(') + Arrays.toString(list.toArray(new Character[0])));
        Integer small = 127, large = 128;
        System.out.println((small == Integer.valueOf(127)) + " " + (large == Integer.valueOf(128)) + ("a" + 1 == "a1") + (new String("a") == "a"));
        long[] longs = random.longs(700).toArray();
        double[] doubles = random.doubles(300).toArray();
        Arrays.sort(longs);
        Arrays.sort(doubles);
        System.out.println(Arrays.hashCode(longs) + " " + Arrays.hashCode(doubles) + " " + Arrays.binarySearch(longs, 0));
        BitSet bits = new BitSet();
        bits.set(3, 70);
        EnumMap<Way, Integer> ways = new EnumMap<>(Way.class);
        for (Way way : EnumSet.allOf(Way.class)) ways.put(way, way.sign());
        System.out.println(bits.cardinality() + " " + ways + Way.valueOf("DOWN").compareTo(Way.UP) + Objects.hash(1, "a", 2.5, 7L));
        Queue<Integer> blocking = new LinkedBlockingQueue<>(List.of(1, 2));
        blocking.add(new AtomicInteger(2).incrementAndGet());
        System.out.println(blocking.poll() + " " + blocking + new ConcurrentHashMap<>(counts) + new AtomicBoolean().compareAndSet(false, true));
        System.out.println(new LinkedHashSet<>(graph[2]).toString() + new Hashtable<>(counts) + new StringJoiner("-", "[", "]").add("a"));
    }
}
