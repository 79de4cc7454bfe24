// tinybars 2.4, as it was reviewed. The toy CDN serves these very bytes, so that they can be hashed.
for (const chart of document.querySelectorAll('[data-bars]')) {
  const heights = (chart.getAttribute('data-bars') ?? '').split(' ');
  chart.replaceChildren(
    ...heights.map((height) => {
      const bar = document.createElement('span');
      bar.style.height = `${height}%`;
      return bar;
    }),
  );
}
