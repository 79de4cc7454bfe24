import type { Strings } from './en';

export const he: Strings = {
  headline: 'מה תרצו להציג?',
  intro:
    'מתקפות אמיתיות על אתרי תרגול, ויישומים עסקיים עם נתונים בדויים. שום דבר כאן אינו יכול להזיק.',
  labs: 'מעבדות תקיפה',
  simulator: 'סימולטור מתקפות',
  appearance: 'מעבר בין מצב בהיר לכהה',
  launch: 'הפעלת הדגמה',
  comingSoon: 'בקרוב',
  beingPrepared: 'ההדגמה "{{title}}" נמצאת בהכנה.',
  needsConnector: 'נדרש מחבר',
  loadingSettings: 'טוען הגדרות...',
  settingsUnavailable: 'ההגדרות אינן זמינות. מוצגות ברירות המחדל.',
  builtFor: 'נבנה להדרכת אבטחה',
  madeUp: 'כל הרשומות בדויות',
  notFound: 'אופס! הדף לא נמצא',
  home: 'חזרה לדף הבית',
  broken: 'משהו השתבש',
  reload: 'טעינת הדף מחדש',
};
