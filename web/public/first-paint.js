// Runs before anything is drawn, so that a dark page never starts white. web/portal/looks.ts takes over.
{
  const stored = () => {
    try {
      return localStorage.getItem('portal-appearance');
    } catch {
      return null;
    }
  };
  const chosen = ['light', 'dark'].find((each) => each === stored());
  const dark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.classList.toggle('dark', dark);
}
