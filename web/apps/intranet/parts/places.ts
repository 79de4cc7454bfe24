import {
  BookOpen,
  ChartColumn,
  DoorOpen,
  FolderOpen,
  Laptop,
  Mail,
  MessagesSquare,
  Network,
  UserRound,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { ME } from '../data/people';

export interface Place {
  screen: string;
  title: string;
  about: string;
  Icon: LucideIcon;
  quick?: boolean;
}

export const MENUS: Record<string, Place[]> = {
  Company: [
    {
      screen: 'departments',
      title: 'Org chart',
      about: 'Departments, and who reports to whom',
      Icon: Network,
      quick: true,
    },
    {
      screen: 'employees',
      title: 'People directory',
      about: 'Find a colleague by name, skill or office',
      Icon: Users,
      quick: true,
    },
    {
      screen: 'sales-dashboard',
      title: 'Sales dashboard',
      about: 'Bookings against plan, by region',
      Icon: ChartColumn,
    },
  ],
  'Pay and policies': [
    {
      screen: 'payroll',
      title: 'Payslips',
      about: 'Statements, taxes and your 401(k)',
      Icon: Wallet,
      quick: true,
    },
    {
      screen: 'hr-policies',
      title: 'HR policies',
      about: 'Read and acknowledge the handbook',
      Icon: BookOpen,
      quick: true,
    },
    {
      screen: `employee/${ME.id}`,
      title: 'My HR record',
      about: 'What People Operations has on file',
      Icon: UserRound,
    },
  ],
  Workplace: [
    {
      screen: 'meeting-rooms',
      title: 'Book a room',
      about: 'See what is free in Denver this week',
      Icon: DoorOpen,
      quick: true,
    },
    {
      screen: 'it-support',
      title: 'IT help desk',
      about: 'Ask for equipment, access or a fix',
      Icon: Laptop,
      quick: true,
    },
    {
      screen: 'documents',
      title: 'Documents',
      about: 'The shared library, with its labels',
      Icon: FolderOpen,
      quick: true,
    },
    {
      screen: 'chat',
      title: 'Team chat',
      about: 'Channels and direct messages',
      Icon: MessagesSquare,
    },
    { screen: 'email', title: 'Webmail', about: 'Your inbox, from any browser', Icon: Mail },
  ],
};
